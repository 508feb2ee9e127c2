import { METHOD_LABELS, METHODS, SECONDS_A_ROUND } from "@grimoire/engine/earthdawn";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { Fold } from "@/ui/fields";
import { plural } from "@/ui/format";
import { Loaded, Notice } from "@/ui/notices";
import { AttuneGrimoire, AttuneMatrix } from "./attuning";
import { RegionField } from "./caster-fields";
import {
  ArmorFields,
  type Casting,
  GrimoireField,
  MethodField,
  OpenFigureFields,
  Situation,
  useCasting,
  type Worked,
} from "./casting";
import { BreakOff, RunningSpells, TimeAndInjury } from "./clock";
import { MatrixField, MatrixRack } from "./matrices";
import { CastingRound, WeavingRound, WholeCast } from "./rounds";
import { isInMatrix, isLearned, isOwnDiscipline, SpellChoice, useSpell } from "./spell-choice";

const STAGES = {
  attune: AttuneMatrix,
  reattune: AttuneMatrix,
  attuneGrimoire: AttuneGrimoire,
  weave: WeavingRound,
  cast: CastingRound,
};

function InHand(): ReactNode {
  const { weave, reattuning } = useCaster("earthdawn").sheet.caster;
  return (
    <header>
      <p className="eyebrow text-accent">
        {weave && `${METHOD_LABELS[weave.method]} · ${weave.rounds * SECONDS_A_ROUND} seconds so far`}
        {reattuning && `Reattuning · ${plural(reattuning.tries, "try", "tries")} so far`}
      </p>
      <h2 className="text-3xl">{(weave ?? reattuning)?.name}</h2>
    </header>
  );
}

function Stage({ casting, worked, busy }: { casting: Casting; worked: Worked; busy: boolean }): ReactNode {
  const { route, next } = worked;
  const Next = STAGES[next];
  return (
    <Next key={casting.spell.id} casting={casting} worked={worked}>
      {!busy && route.method === "matrix" && !route.attuned && <MatrixField casting={casting} worked={worked} />}
      {!busy && route.method === "grimoire" && <GrimoireField casting={casting} borrowed={route.borrowed} />}
      {route.method === "raw" && <RegionField />}
      <div className="fields empty:hidden">
        <OpenFigureFields casting={casting} skip={route.attuned ? ["reattuningDifficulty"] : []} />
        <ArmorFields casting={casting} />
      </div>
    </Next>
  );
}

export function CastTool(): ReactNode {
  const caster = useCaster("earthdawn");
  const { weave, reattuning, running } = caster.sheet.caster;
  const begun = weave ?? reattuning;
  const picked = useSpell(isInMatrix, isLearned, isOwnDiscipline, ({ circle }, who) => circle <= who.circle);
  const inHand = picked.entries.find(({ id }) => id === begun?.id);
  const linked = useSearchParams().get("method");
  const chosen = useCasting(inHand ?? picked.spell, { method: METHODS.find((method) => method === linked) });
  const casting: Casting = reattuning
    ? { ...chosen, options: { ...chosen.options, method: "matrix", matrix: reattuning.matrix } }
    : chosen;
  const worked = useView(caster, "workedSpell", casting.options);

  function ready(id: string, matrix: number): void {
    picked.pick(id);
    casting.choose({ method: "matrix", matrix }, id);
    window.scrollTo({ top: 0 });
  }

  return (
    <Workbench system="earthdawn">
      {begun ? <InHand /> : <SpellChoice picked={picked} />}
      {!begun && <MethodField casting={casting} />}
      {begun && !inHand ? (
        <Notice kind="caution">{begun.name} is no longer among the spells. Bring back its pack, or give it up.</Notice>
      ) : (
        <Loaded query={worked}>{(found) => <Stage casting={casting} worked={found} busy={Boolean(begun)} />}</Loaded>
      )}
      {begun && <BreakOff />}
      {running.length > 0 && <RunningSpells />}
      <MatrixRack inUse={worked.data?.route.matrix ?? null} onReady={ready} />
      <Situation casting={casting}>
        {!begun && worked.data?.route.attuned && <MatrixField casting={casting} worked={worked.data} />}
      </Situation>
      <Fold title="The whole cast in one go">
        <WholeCast casting={casting} />
      </Fold>
      <Fold title="Time and injury">
        <TimeAndInjury />
      </Fold>
    </Workbench>
  );
}
