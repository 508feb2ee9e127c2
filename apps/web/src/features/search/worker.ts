import { libraryRouter } from "@/api/library";
import { serve } from "@/client/serve";

serve(libraryRouter);
