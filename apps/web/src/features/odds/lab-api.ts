import type { LabRouter } from "@/api/lab";
import { createWorkerClient } from "@/client/api";

export const { api: labApi } = createWorkerClient<LabRouter>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
