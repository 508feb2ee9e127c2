import type { Entry } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { CasterPicker } from "@/features/casters/caster-picker";
import { ActiveHouseRules } from "@/features/casters/house-rules";
import { OddsView } from "@/features/links/odds-view";
import { useScreens } from "@/systems/use-screens";

export function EntryOdds({ entry }: { entry: Entry }): ReactNode {
  const { EntryOdds: Odds } = useScreens(entry.system);
  return (
    <OddsView system={entry.system} view={entry.id}>
      <div className="-mb-2 flex items-baseline gap-2">
        <h2 className="eyebrow shrink-0">Odds for</h2>
        <CasterPicker system={entry.system} />
      </div>
      <Odds key={entry.id} entry={entry as EntryOf<SystemId>} />
      <ActiveHouseRules system={entry.system} />
    </OddsView>
  );
}

export function EntryDetail({ entry }: { entry: Entry }): ReactNode {
  const { EntryDetail: Detail } = useScreens(entry.system);
  return (
    Detail && (
      <OddsView system={entry.system} view={entry.id} part="detail">
        <Detail key={entry.id} entry={entry as EntryOf<SystemId>} />
      </OddsView>
    )
  );
}
