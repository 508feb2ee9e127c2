import { type Caster, formatSeconds } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { SpreadChart } from "@/ui/chart";
import { Figure, Figures, Sum } from "@/ui/figures";
import { formatAmount } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { useSetting } from "@/ui/setting";
import { AVERAGE, PLAIN_AIM, TargetFigureFields } from "./aim";
import { FamiliaritySelect } from "./familiarity";
import { AbilityField, LevelField, PoolField } from "./fields";
import { Ladder } from "./ladder";
import { OpenFields, useOrder } from "./order";
import { StrikeOdds } from "./strike-odds";

type Entry = EntryOf<"iron-and-aether">;

/** A plain cast with nothing in its way, so that a spell beyond this caster still shows its dice. */
function unhindered(caster: Caster, spell: Entry): { caster: Caster; spell: Entry; mana: number; seconds: number } {
  return {
    caster: { ...caster, maxMana: 100_000, mana: undefined, waived: ["gestures", "sound", "armor"], running: [] },
    spell,
    mana: spell.mana.cost ?? 0,
    seconds: spell.time?.seconds ?? 0,
  };
}

export function EntryOdds({ entry }: { entry: Entry }): ReactNode {
  const inUse = useCaster("iron-and-aether");
  const { caster } = inUse.sheet;
  const [target, setTarget] = useSetting("entry.target", AVERAGE);
  const ordering = useOrder(entry);
  const { destination } = ordering.order;
  const aim = { ...PLAIN_AIM, targets: [target], contact: true };
  const plain = unhindered(caster, entry);
  const odds = useOdds(inUse, "cast", { ...plain, ...aim, destination });
  const quote = useView(inUse, "quote", { ...plain, caster }).data;
  return (
    <>
      <Loaded query={odds}>
        {(found) => (
          <>
            {entry.save && <Sum label="Save DR" of={found.preview.saveDr} />}
            <StrikeOdds odds={found} figures={found.preview} aim={aim} />
          </>
        )}
      </Loaded>
      {entry.damage?.lands === "later" && (
        <p className="text-sm text-soft">Casting deals no damage by itself. These dice are for when it lands.</p>
      )}
      {quote && (entry.range.perProficiency || entry.duration.perProficiency) && (
        <Figures>
          {entry.range.perProficiency && quote.metres !== null && (
            <Figure label="Your range">{formatAmount(quote.metres)} m</Figure>
          )}
          {entry.duration.perProficiency && quote.seconds !== null && (
            <Figure label="Your duration">{formatSeconds(quote.seconds)}</Figure>
          )}
        </Figures>
      )}
      <Refusals of={quote?.refusals ?? []} />
      {entry.procedure === "portal" && (
        <FamiliaritySelect value={destination} onChange={(next) => ordering.amend({ destination: next })} />
      )}
      <div className="fields border-t border-rule pt-3">
        <LevelField />
        <AbilityField ability={caster.castingAbility} />
        <TargetFigureFields threat={entry} value={target} onChange={setTarget} />
      </div>
    </>
  );
}

export function EntryDetail({ entry }: { entry: Entry }): ReactNode {
  const caster = useCaster("iron-and-aether");
  const ordering = useOrder(entry);
  const quote = useView(caster, "quote", { spell: entry, ...ordering.order });
  const odds = useOdds(
    caster,
    "cast",
    entry.damage && { ...unhindered(caster.sheet.caster, entry), contact: true },
  ).data;
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 border-t border-rule pt-6 lg:grid-cols-2">
      <section className="stack gap-3">
        <h2>Ways to pay</h2>
        <div className="fields">
          <PoolField pool="mana" />
          <OpenFields {...ordering} />
        </div>
        <Loaded query={quote}>{(found) => <Ladder of={found} {...ordering} />}</Loaded>
      </section>
      {odds?.status === "done" && (
        <SpreadChart
          title="Damage to a target with no defences"
          xLabel="Damage"
          of={[{ label: entry.name, spread: odds.measures.damage.spread }]}
        />
      )}
    </div>
  );
}
