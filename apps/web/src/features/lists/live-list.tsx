"use client";

import type { SystemId } from "@grimoire/engine/systems";
import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";

const List = lazy(() => import("./list"));

export function LiveList({ system, fallback }: { system: SystemId | undefined; fallback: ReactNode }): ReactNode {
  return (
    <Live fallback={fallback}>
      <List key={system} system={system} />
    </Live>
  );
}
