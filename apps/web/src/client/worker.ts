import { workerRouter } from "@/api/lab";
import { serve } from "./serve";

// The same router that the server has, so that casting needs no network and never blocks typing.
serve(appRouter);
