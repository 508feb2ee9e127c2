"use client";

import { notifyManager, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

// Queries are pure and local: they never go stale, gain nothing from a retry, and must run offline.
const defaultOptions = {
  queries: { networkMode: "always", staleTime: Number.POSITIVE_INFINITY, retry: false, gcTime: 60_000 },
} as const;

// Answers that arrive between two frames are drawn together, in the second.
if (typeof window !== "undefined") notifyManager.setScheduler((notify) => requestAnimationFrame(notify));

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
