"use client";

import { lazy, type ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Waiting } from "@/ui/notices";

const SCREENS = {
  Packs: lazy(async () => ({ default: (await import("./packs-screen")).PacksScreen })),
  Import: lazy(async () => ({ default: (await import("./import-screen")).ImportScreen })),
  Editor: lazy(async () => ({ default: (await import("./editor-screen")).EditorScreen })),
  Spell: lazy(async () => ({ default: (await import("./spell-screen")).SpellScreen })),
  Tables: lazy(async () => ({ default: (await import("./tables-screen")).TablesScreen })),
};

export function LiveHomebrew({ screen }: { screen: keyof typeof SCREENS }): ReactNode {
  const Screen = SCREENS[screen];
  return (
    <div className="min-h-dvh">
      <Live fallback={<Waiting>Opening your homebrew…</Waiting>}>
        <Screen />
      </Live>
    </div>
  );
}
