import { type CastPreview, INTERRUPTION_LABELS, INTERRUPTIONS } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { formatChance } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { BasisBadge } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import type { Attempt } from "./use-attempt";

/** Takes a cast one manoeuvre at a time, so that the world can act in between. */
export function Concentrate({ attempt: { form, options }, of }: { attempt: Attempt; of: CastPreview }): ReactNode {
  const { done, needed } = of.manoeuvres;
  const left = needed - done;
  const title = `Concentrate on ${form.name}`;
  return (
    <>
      <Gauge
        label="Manoeuvres"
        value={done}
        max={needed}
        marks={needed <= 20 ? [...Array(needed).keys()].slice(1) : []}
        note={left === 0 && "Ready to roll"}
      />
      <div className="flex flex-wrap gap-2">
        <Act system="niyala" procedure="concentrate" options={options} title={title} disabled={left === 0}>
          Concentrate once
        </Act>
        {left > 1 && (
          <Act system="niyala" procedure="concentrate" options={{ ...options, manoeuvres: left }} title={title}>
            Concentrate to the end
          </Act>
        )}
      </div>
      <p className="-mt-3 text-sm text-soft">
        Concentrating asks about upkeep on the way, and casting outright does not. <BasisBadge basis="stand-in" /> A
        manoeuvre takes a second.
      </p>
    </>
  );
}

export function Interruptions(): ReactNode {
  const [damage, setDamage] = useSetting("interruptions.damage", 1);
  const hit = { cause: "damage", damage } as const;
  const odds = useOdds(useCaster("niyala"), "interrupt", hit).data;
  const risk =
    odds?.status === "done" &&
    odds.preview.target &&
    `Roll ${odds.preview.target.total} to hold on: ${formatChance(odds.measures.broken.chance)} to break.`;
  return (
    <>
      <div>
        <div className="flex flex-wrap items-end gap-2">
          <div className="w-32">
            <NumberField label="Damage" min={1} max={10_000} value={damage} onChange={setDamage} />
          </div>
          <Act system="niyala" procedure="interrupt" options={hit} dice>
            Take the hit
          </Act>
        </div>
        {risk && <p className="mt-1 text-sm text-soft">{risk}</p>}
      </div>
      <fieldset>
        <legend className="label">These always break concentration</legend>
        <div className="flex flex-wrap gap-2">
          {INTERRUPTIONS.filter((cause) => cause !== "damage").map((cause) => (
            <Act key={cause} system="niyala" procedure="interrupt" options={{ cause }}>
              {INTERRUPTION_LABELS[cause]}
            </Act>
          ))}
        </div>
      </fieldset>
    </>
  );
}
