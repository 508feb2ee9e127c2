import { labRouter } from "@/api/lab";
import { serve } from "@/client/serve";

serve(labRouter);
