"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Waiting } from "@/ui/notices";

const PAGES = {
  pinned: lazy(() => import("@/features/pins/pinned")),
  compare: lazy(() => import("@/features/compare/compare")),
  print: lazy(() => import("@/features/print/print")),
  entry: lazy(() => import("@/features/offline/kept-entry")),
};

/** A page of entries that only the reader's browser can know. */
export function LiveEntries({ page }: { page: keyof typeof PAGES }): ReactNode {
  const Page = PAGES[page];
  return (
    <div className="min-h-[60dvh] print:min-h-0">
      <noscript>This page needs JavaScript. The entries and rules read without it.</noscript>
      <Live fallback={<Waiting>Turning the pages…</Waiting>}>
        <Page />
      </Live>
    </div>
  );
}
