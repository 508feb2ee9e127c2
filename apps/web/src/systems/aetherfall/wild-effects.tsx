import { type CarriedEffect, minutesText, STAGE_LABELS, WILD_EFFECTS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { usePlay } from "@/features/simulator/use-play";
import { Workbench } from "@/features/simulator/workbench";
import { Fold } from "@/ui/fields";
import { signed } from "@/ui/format";
import { Failure, Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { PassTime, Rest } from "./rest";

function standing({ showing, minutesLeft, awaitsTouch }: CarriedEffect): string {
  if (!showing) return "The symptom has ended. A long rest now clears the residue.";
  if (awaitsTouch) return "It lasts until the next touch.";
  return minutesLeft > 0
    ? `${minutesText(minutesLeft)} left. A long rest clears the residue only if it begins after that.`
    : "It is for life.";
}

function Carried({ effect }: { effect: CarriedEffect }): ReactNode {
  const { name, stageLabel, symptom, showing, warning, rule } = effect;
  return (
    <li className="border-l-3 border-caution pl-3">
      <h3>
        {name} <span className="font-sans text-base text-caution">{stageLabel}</span> <RuleLink rule={rule} />
      </h3>
      {showing && (
        <p className="reading">
          {symptom.text} {symptom.modifiers.map(({ rolls, value }) => `${rolls} ${signed(value)}. `)}
          {symptom.lowers && `${symptom.lowers} −1.`}
        </p>
      )}
      <p className="text-soft">
        {standing(effect)} <b className="font-semibold text-danger">{warning}</b>
      </p>
    </li>
  );
}

export function WildEffectsTool(): ReactNode {
  const caster = useCaster("aetherfall");
  const { start, error } = usePlay("aetherfall");
  return (
    <Workbench system="aetherfall">
      <Loaded query={useView(caster, "sheet", {})}>
        {({ effects, nextStages }) => (
          <>
            {effects.length > 0 && (
              <ul aria-label="Effects carried" className="grid gap-4">
                {effects.map((effect) => (
                  <Carried key={effect.face} effect={effect} />
                ))}
              </ul>
            )}
            {effects.some(({ awaitsTouch }) => awaitsTouch) && (
              <Act system="aetherfall" procedure="touch" options={{}}>
                Touch something
              </Act>
            )}
            <h2>Which effect came up?</h2>
            <div className="grid grid-cols-2 gap-2">
              {WILD_EFFECTS.map(({ face, name, stages }) => {
                const next = (nextStages[face - 1] ?? 1) - 1;
                return (
                  <button
                    key={face}
                    type="button"
                    className="option gap-0"
                    onClick={() => start(name, "wildEffect", { face })}
                  >
                    <b className="font-serif text-lg leading-tight">
                      <span className="text-accent">{face}</span> {name}
                    </b>{" "}
                    <span className="text-sm text-soft">
                      {next > 0 && <b className="text-danger">Next: {STAGE_LABELS[next]}. </b>}
                      <span className="max-sm:hidden">{stages[next]?.text}</span>
                    </span>
                  </button>
                );
              })}
            </div>
          </>
        )}
      </Loaded>
      <Failure of={error} />
      <Act system="aetherfall" procedure="wildEffect" options={{}} title="Wild effect" dice>
        Roll the d10
      </Act>
      <PassTime />
      <Fold title="Rest and recover">
        <Rest />
      </Fold>
    </Workbench>
  );
}
