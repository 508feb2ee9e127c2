import { appRouter } from "@/api/router";
import { serve } from "./serve";

// The same router that the server has, so that casting needs no network and never blocks typing.
serve(appRouter);
