"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Waiting } from "@/ui/notices";

const OddsLab = lazy(async () => ({ default: (await import("./lab")).OddsLab }));

export function LiveLab(): ReactNode {
  return (
    <div className="min-h-dvh">
      <Live fallback={<Waiting />}>
        <OddsLab />
      </Live>
    </div>
  );
}
