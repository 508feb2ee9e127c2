"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Waiting } from "@/ui/notices";

const CastersPage = lazy(async () => ({ default: (await import("./casters-page")).CastersPage }));

export function LiveCasters(): ReactNode {
  return (
    <Live fallback={<Waiting>Opening your casters…</Waiting>}>
      <CastersPage />
    </Live>
  );
}
