"use client";

import { notifyManager, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

// Queries are pure and local: they never go stale, gain nothing from a retry, and must run offline.
const defaultOptions = {
  queries: { networkMode: "always", staleTime: Number.POSITIVE_INFINITY, retry: false, gcTime: 60_000 },
} as const;

const due: (() => void)[] = [];

// Answers that arrive between two frames are drawn in one pass, in the second.
function inNextFrame(notify: () => void): void {
  if (due.push(notify) > 1) return;
  requestAnimationFrame(() => {
    for (const each of due.splice(0)) each();
  });
}

if (typeof window !== "undefined") notifyManager.setScheduler(inNextFrame);

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
