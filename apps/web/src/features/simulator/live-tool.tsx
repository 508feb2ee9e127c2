"use client";

import type { SystemId } from "@grimoire/engine/systems";
import { usePrefetchQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { descriptionQuery } from "@/client/queries";
import { Live } from "@/features/shell/live";
import { useScreens } from "@/systems/use-screens";
import { Waiting } from "@/ui/notices";

interface Props {
  system: SystemId;
  tool: string;
}

function Tool({ system, tool }: Props): ReactNode {
  // Starts the worker while the screens are still on their way.
  usePrefetchQuery(descriptionQuery(system));
  const Screen = useScreens(system).tools[tool];
  return Screen && <Screen />;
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
