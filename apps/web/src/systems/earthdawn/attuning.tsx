import type { Weighed } from "@grimoire/engine";
import { type reattune, WEAVING_TALENTS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { toolPath } from "@/systems/paths";
import { ManyField } from "@/ui/fields";
import { Link } from "@/ui/link";
import { BasisBadge, Loaded } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { PricedChange } from "./clock";
import { Consequences, StepSum } from "./figures";
import type { StageProps } from "./rounds";
import type { Spell } from "./spell-choice";

function TryOdds({ spell, odds }: { spell: Spell; odds: Weighed<typeof reattune> }): ReactNode {
  const { step, difficulty, consequences } = odds.preview;
  return (
    <>
      <StepSum label={WEAVING_TALENTS[spell.discipline]} of={step} against={difficulty} />
      <OddsStrip bands={odds.measures.result.bands} />
      <Consequences of={consequences} />
    </>
  );
}

export function AttuneMatrix({ casting, worked, children }: StageProps): ReactNode {
  const caster = useCaster("earthdawn");
  const { matrices, reattuning } = caster.sheet.caster;
  const { spell } = casting;
  const [drop, setDrop] = useSetting<string[]>("attuneMatrix.drop", []);
  const index = worked.route.matrix ?? undefined;
  const matrix = matrices[index ?? -1];
  const replaced = matrix?.kind === "shared" ? undefined : matrix?.spells[0];
  const options = { ...casting.options, matrix: index, drop };
  const odds = useOdds(caster, "reattune", options);
  const leisure = useOdds(caster, "attune", options);
  return (
    <>
      {children}
      {matrix?.kind === "shared" && matrix.spells.length > 0 && (
        <ManyField
          label="Drop to make room"
          value={drop}
          options={matrix.spells.map(({ id, name, circle }) => ({ value: id, label: `${name} (Circle ${circle})` }))}
          onChange={setDrop}
        />
      )}
      <Loaded query={odds}>
        {(found) => (
          <>
            <p className="reading leading-snug">
              {spell.name} {replaced ? `would take the place of ${replaced.name}` : "is not in this matrix yet"}. Once
              you start <RuleLink rule="ED-P14">reattuning on the fly</RuleLink>, stopping short empties every matrix.{" "}
              <Link href={toolPath(spell, "methods")} className="link font-sans text-sm whitespace-nowrap">
                Compare the methods
              </Link>
            </p>
            <TryOdds spell={spell} odds={found} />
          </>
        )}
      </Loaded>
      <Act
        system="earthdawn"
        procedure="reattune"
        options={options}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {reattuning ? "Try again" : "Reattune on the fly"}
      </Act>
      {leisure.data?.status === "done" && (
        <PricedChange procedure="attune" options={options}>
          Attune in 10 minutes, with no test
        </PricedChange>
      )}
    </>
  );
}

export function AttuneGrimoire({ casting: { spell, options }, children }: StageProps): ReactNode {
  const odds = useOdds(useCaster("earthdawn"), "attuneGrimoire", options);
  return (
    <>
      {children}
      <Loaded query={odds}>
        {(found) => (
          <>
            <p className="reading leading-snug">
              First <RuleLink rule="ED-S4">attune the grimoire</RuleLink>: one try a round, with no Strain.{" "}
              <BasisBadge basis="stand-in" />
            </p>
            <TryOdds spell={spell} odds={found} />
          </>
        )}
      </Loaded>
      <Act
        system="earthdawn"
        procedure="attuneGrimoire"
        options={options}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        Attune the grimoire
      </Act>
    </>
  );
}
