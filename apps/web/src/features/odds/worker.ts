import { labRouter } from "@/api/lab";
import { serve } from "@/client/serve";

// Enough work to keep most runs of casts exact.
serve(labRouter, { work: 6_000_000 });
