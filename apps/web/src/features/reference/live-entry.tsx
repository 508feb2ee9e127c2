"use client";

import type { Entry } from "@grimoire/content";
import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";

const Odds = lazy(async () => ({ default: (await import("./entry-odds")).EntryOdds }));
const Detail = lazy(async () => ({ default: (await import("./entry-odds")).EntryDetail }));

export function LiveEntryOdds({ entry, fallback }: { entry: Entry; fallback: ReactNode }): ReactNode {
  return (
    <Live fallback={fallback}>
      <Odds entry={entry} />
    </Live>
  );
}

export function LiveEntryDetail({ entry }: { entry: Entry }): ReactNode {
  return (
    <Live fallback={null}>
      <Detail entry={entry} />
    </Live>
  );
}
