import type { WeightedBand } from "@grimoire/engine";
import { type Check, DEGREE_LABELS, DEGREES, type Throw } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { Options, ProcedureOf } from "@/client/calls";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Sum } from "@/ui/figures";
import { BasisBadge, Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";

export function throwText({ dice, sides, diceValue }: Throw): string {
  return `${dice}d${sides} for ${diceValue}+`;
}

/** Stands under any odds, since they all rest on dice that are not the game's own. */
export function StandInDice({ thrown }: { thrown?: Throw }): ReactNode {
  return (
    <p className="text-sm text-soft">
      <BasisBadge basis="stand-in" /> Odds on <RuleLink rule="AG-S1">our dice</RuleLink>
      {thrown ? `: ${throwText(thrown)}.` : "."} The game's own are not known.
    </p>
  );
}

export function CheckSums({ check }: { check: Check }): ReactNode {
  return (
    <div className="grid gap-0.5">
      {check.difficulty.parts.length > 1 && <Sum label="Difficulty" of={check.difficulty} />}
      <Sum label="Effective Rank" of={check.effectiveRank} />
      <Sum label="Dice Pool" of={check.pool} />
    </div>
  );
}

type Checked = "cast" | "copy" | "seal" | "spellCheck" | "finalCast";

interface Props<Name extends Checked> {
  procedure: Name;
  options: Options<"agate", ProcedureOf<"agate", Name>>;
  children: string;
  primary?: boolean;
  bands?: readonly WeightedBand[] | undefined;
  disabled?: boolean;
}

/** Makes a check on the stand-in dice, or takes the degree that was rolled at a real table. */
export function MakeCheck<Name extends Checked>({ primary, bands, ...act }: Props<Name>): ReactNode {
  return (
    <>
      <Act system="agate" {...act} primary={primary} bands={bands} dice />
      <fieldset>
        <legend className="label">Or enter the degree rolled at your table</legend>
        <div className="grid grid-cols-2 items-start gap-1.5 sm:grid-cols-4 [&_button]:grow [&_button]:px-1 [&_button]:font-normal">
          {DEGREES.map((degree) => (
            <Act key={degree} system="agate" {...act} options={{ ...act.options, degree }} title={act.children}>
              {DEGREE_LABELS[degree]}
            </Act>
          ))}
        </div>
      </fieldset>
    </>
  );
}

export function AnyCheck(): ReactNode {
  const [check, setCheck] = useSetting("anyCheck.check", { pool: 3, effectiveRank: 0 });
  const odds = useView(useCaster("agate"), "checkOdds", check);
  return (
    <>
      <div className="fields">
        <NumberField
          label="Dice in the pool"
          min={1}
          max={40}
          value={check.pool}
          onChange={(pool) => setCheck({ ...check, pool })}
        />
        <NumberField
          label="At Effective Rank"
          min={-50}
          max={50}
          value={check.effectiveRank}
          onChange={(effectiveRank) => setCheck({ ...check, effectiveRank })}
        />
      </div>
      <Loaded query={odds}>
        {(found) => (
          <>
            <OddsStrip bands={found.bands} />
            <StandInDice thrown={found.throw} />
          </>
        )}
      </Loaded>
    </>
  );
}
