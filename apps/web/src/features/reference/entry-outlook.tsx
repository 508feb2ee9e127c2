import type { Entry } from "@grimoire/content";
import type { ReactNode } from "react";
import { useDescription, useOutlooks } from "@/client/queries";
import { ActiveHouseRules } from "@/features/casters/house-rules";
import { useCaster } from "@/features/casters/use-caster";
import { costText } from "@/features/lists/row-parts";
import { Live } from "@/features/shell/live";
import { Parts } from "@/ui/figures";
import { formatChance } from "@/ui/format";
import { Failure, Refusals } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";

const WAITING = <div aria-busy className="h-22" />;

function Outlook({ entry }: { entry: Entry }): ReactNode {
  const caster = useCaster(entry.system);
  const labels = useDescription(entry.system).outlookLabels;
  const { data, error } = useOutlooks(caster, [entry]);
  const outlook = data?.[entry.id];
  if (!outlook) return error ? <Failure of={error} /> : WAITING;
  return (
    <div className="grid grid-cols-1 gap-1 text-sm">
      <p>
        <b className="text-lg font-semibold">{formatChance(outlook.chance)}</b> for {caster.sheet.caster.name}
      </p>
      <OddsBar bands={outlook.bands} />
      <p className="text-soft">
        {labels.cost} <b className="font-semibold text-ink">{costText(outlook)}</b> · {labels.risk}{" "}
        <b className="font-semibold text-ink">{formatChance(outlook.risk)}</b>
      </p>
      <Parts parts={outlook.modifiers} />
      <ActiveHouseRules system={entry.system} />
      <Refusals of={outlook.refusals} />
    </div>
  );
}

/** The odds of one entry in brief, for its game's caster in use. */
export function EntryOutlook({ entry }: { entry: Entry }): ReactNode {
  return (
    <Live fallback={WAITING}>
      <Outlook entry={entry} />
    </Live>
  );
}
