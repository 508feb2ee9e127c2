"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Waiting } from "@/ui/notices";

const Replay = lazy(async () => ({ default: (await import("./replay")).Replay }));

export function LiveReplay(): ReactNode {
  return (
    <Live fallback={<Waiting>Replaying the cast…</Waiting>}>
      <Replay />
    </Live>
  );
}
