import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { useDescription } from "@/client/queries";
import { CasterPicker, OtherCasters } from "@/features/casters/caster-picker";
import { ActiveHouseRules, HouseRuleFields } from "@/features/casters/house-rules";
import { useParty } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { useScreens } from "@/systems/use-screens";
import { Fold } from "@/ui/fields";
import { Link } from "@/ui/link";
import { Dock } from "./dock";
import { History, UndoRedo } from "./history";

/** The frame of a tool that changes a caster: their gauges, the tool, the run in hand, the sheet and the history. */
export function Workbench({ system, children }: { system: SystemId; children: ReactNode }): ReactNode {
  const { Gauges, Sheet } = useScreens(system);
  const { houseRules } = useDescription(system);
  const { id, pending } = useCaster(system);
  const { unreadable } = useParty();
  // A paused run was begun on the sheet as it stood, so nothing else may change it meanwhile.
  const paused = Boolean(pending);
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <div className="contents lg:col-start-2 lg:row-start-1 lg:grid lg:grid-cols-1 lg:gap-5 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto">
        <section aria-label="Your caster" className="panel grid grid-cols-1 gap-2.5 pt-1.5">
          <div className="-mr-2 flex items-center">
            <CasterPicker system={system} />
            <UndoRedo system={system} />
          </div>
          <OtherCasters system={system} />
          <fieldset disabled={paused} className="grid grid-cols-1 gap-2.5">
            <Gauges />
            <ActiveHouseRules system={system} />
          </fieldset>
          {unreadable.length > 0 && (
            <Link href="/casters" className="link text-sm">
              A saved caster cannot be read, and is kept for you
            </Link>
          )}
        </section>
        <Dock key={id} system={system} />
        <section aria-label="History" className="order-last">
          <h2 className="eyebrow mb-2">History</h2>
          <History key={id} system={system} />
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
