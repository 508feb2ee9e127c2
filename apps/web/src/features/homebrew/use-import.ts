import { useEffect, useState } from "react";
import type { Found, Job, Report } from "./worker";

export interface ImportState {
  /** Rows read so far, while it is reading. */
  progress?: { done: number; total: number } | undefined;
  found?: Found | undefined;
  failure?: Error;
}

/** Reads a job in a worker, which a new job or none stops at once. It saves nothing. */
export function useImport(job: Job | undefined): ImportState {
  const [state, setState] = useState<ImportState & { job?: Job }>({});
  useEffect(() => {
    if (!job) return;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if ("done" in data) return setState(({ found }) => ({ job, found, progress: data }));
      setState("found" in data ? { job, found: data.found } : { job, failure: new Error(data.failure) });
      worker.terminate();
    });
    worker.addEventListener("error", () =>
      setState({ job, failure: new Error("The importer could not be loaded. Check your connection and try again.") }),
    );
    worker.postMessage(job);
    return () => {
      worker.terminate();
    };
  }, [job]);

  if (!job) return {};
  // The last preview stays up while a changed match is read again.
  return state.job === job ? state : { found: state.found, progress: { done: 0, total: 0 } };
}
