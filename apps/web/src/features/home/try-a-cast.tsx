"use client";

import type { Played } from "@grimoire/engine";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Icon } from "@/ui/icons";
import { Failure } from "@/ui/notices";

const Log = lazy(async () => ({ default: (await import("@/features/simulator/log")).Log }));

/** Casts for an example caster, and changes nobody's sheet. */
export function TryACast({ input, children }: { input: Record<string, unknown>; children: string }): ReactNode {
  const [tried, setTried] = useState<{ seed: number; played?: Played; error?: Error }>();

  async function cast(): Promise<void> {
    const seed = Math.random();
    try {
      const { api } = await import("@/client/api");
      setTried({
        seed,
        played: (await api.engine.play.query({ system: "aetherfall", procedure: "cast", input, seed })) as Played,
      });
    } catch (error) {
      setTried({ seed, error: error as Error });
    }
  }

  return (
    <div>
      <button type="button" className="btn btn-primary min-h-12 w-full text-lg" onClick={cast}>
        <Icon name="die" />
        {tried ? "Cast it again" : children}
      </button>
      <div aria-live="polite" className="not-empty:mt-4">
        <Failure of={tried?.error} />
        <Suspense>{tried?.played?.status === "done" && <Log key={tried.seed} of={tried.played.log} />}</Suspense>
      </div>
    </div>
  );
}
