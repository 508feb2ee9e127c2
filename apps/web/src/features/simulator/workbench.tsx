import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { useDescription } from "@/client/queries";
import { CasterPicker } from "@/features/casters/caster-picker";
import { ActiveHouseRules, HouseRuleFields } from "@/features/casters/house-rules";
import { useCaster } from "@/features/casters/use-caster";
import { useScreens } from "@/systems/use-screens";
import { Fold } from "@/ui/fields";
import { Icon } from "@/ui/icons";
import { Dock } from "./dock";
import { History } from "./history";

/** The frame of a tool that changes a caster: their gauges, the tool, the run in hand, the sheet and the history. */
export function Workbench({ system, children }: { system: SystemId; children: ReactNode }): ReactNode {
  const { Gauges, Sheet } = useScreens(system);
  const { houseRules } = useDescription(system);
  const { pending, recent, canUndo, canRedo, undo, redo } = useCaster(system);
  // A paused run was begun on the sheet as it stood, so nothing else may change it meanwhile.
  const paused = Boolean(pending);
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <div className="contents lg:col-start-2 lg:row-start-1 lg:grid lg:grid-cols-1 lg:gap-5 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto">
        <section aria-label="Your caster" className="panel pt-1.5">
          <fieldset disabled={paused} className="grid grid-cols-1 gap-2.5">
            <div className="-mr-2 flex items-center">
              <CasterPicker system={system} />
              <button
                type="button"
                className="btn btn-quiet ml-auto"
                aria-label="Undo last step"
                disabled={!canUndo}
                onClick={undo}
              >
                <Icon name="undo" />
              </button>
              <button type="button" className="btn btn-quiet" aria-label="Redo" disabled={!canRedo} onClick={redo}>
                <Icon name="redo" />
              </button>
            </div>
            <Gauges />
            <ActiveHouseRules system={system} />
          </fieldset>
        </section>
        <Dock system={system} />
        <section aria-label="History" className="order-last">
          <h2 className="eyebrow mb-2">History</h2>
          <History steps={recent} />
        </section>
      </div>
      <fieldset data-workspace disabled={paused} className="stack lg:col-start-1 lg:row-start-1">
        {children}
        <Fold title="Caster sheet">
          <Sheet />
        </Fold>
        {houseRules.length > 0 && (
          <Fold title="House rules">
            <HouseRuleFields system={system} />
          </Fold>
        )}
      </fieldset>
    </div>
  );
}
