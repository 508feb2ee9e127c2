"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";

const NearMatches = lazy(() => import("./near-matches"));

export function LiveNearMatches(): ReactNode {
  return (
    <Live fallback={null}>
      <NearMatches />
    </Live>
  );
}
