"use client";

import type { SystemId } from "@grimoire/engine/systems";
import { lazy, type ReactNode } from "react";
import { loadDescription } from "@/client/queries";
import { Live } from "@/features/shell/live";
import { useScreens } from "@/systems/use-screens";
import { Waiting } from "@/ui/notices";

interface Props {
  system: SystemId;
  tool: string;
}

const loadView = (): Promise<typeof import("@/features/links/odds-view")> => import("@/features/links/odds-view");
const OddsView = lazy(async () => ({ default: (await loadView()).OddsView }));

function Tool({ system, tool }: Props): ReactNode {
  // Starts the worker and fetches the frame while the screens are still on their way.
  loadDescription(system).catch(() => {});
  loadView().catch(() => {});
  const Screen = useScreens(system).tools[tool];
  return (
    Screen && (
      <div className="grid grid-cols-1 gap-4">
        <OddsView system={system} view={tool}>
          <div>
            <Screen />
          </div>
        </OddsView>
      </div>
    )
  );
}

export function LiveTool(props: Props): ReactNode {
  return (
    <div className="min-h-dvh print:min-h-0">
      <Live fallback={<Waiting>Opening the rules…</Waiting>}>
        <Tool {...props} />
      </Live>
    </div>
  );
}
