import type { Circle } from "@grimoire/engine/agate";
import { type ReactNode, useState } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { useSend, useSent } from "@/ui/setting";
import { Board } from "./board";
import { Gathering } from "./gathering";

export function CircleTool(): ReactNode {
  const { id, sheet, edit } = useCaster("agate");
  const { circle } = sheet;
  const sentOpen = useSent("circle.reopened", true);
  // Forming the Circle again puts a new one on the sheet, which closes the form.
  const [reopened, setReopened] = useState<Circle | null | undefined>(sentOpen ? circle : undefined);
  const gathering = !circle || circle === reopened;
  useSend("circle.reopened", circle === reopened);
  return (
    <Workbench system="agate">
      {circle?.intervals === 0 && (
        <div className="flex flex-wrap gap-2">
          <button type="button" className="btn" onClick={() => setReopened(gathering ? undefined : circle)}>
            {gathering ? "Back to the board" : "Change the Circle"}
          </button>
          <button
            type="button"
            className="btn btn-quiet"
            onClick={() => edit("Called off the Circle", { circle: null })}
          >
            Call it off
          </button>
        </div>
      )}
      {gathering ? <Gathering key={id} /> : <Board key={id} circle={circle} />}
    </Workbench>
  );
}
