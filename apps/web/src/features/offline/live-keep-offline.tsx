"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";

const KeepOffline = lazy(() => import("./keep-offline"));

export function LiveKeepOffline(): ReactNode {
  // Only a build has a release to keep.
  if (process.env.NODE_ENV !== "production") return null;
  return (
    <div className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2">
      <Live fallback={null}>
        <KeepOffline />
      </Live>
    </div>
  );
}
