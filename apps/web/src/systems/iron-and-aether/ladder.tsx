import type { Itemised } from "@grimoire/engine";
import { formatSeconds, type Rung } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { Sum } from "@/ui/figures";
import { formatAmount } from "@/ui/format";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import type { Ordering } from "./order";
import { notableRungs } from "./rungs";

// Past this, a power of two reads better than its digits.
const LONG_DOUBLINGS = 13;

function Pace({ slowBy, timeFactor }: Rung): ReactNode {
  if (slowBy === 0) return "Now";
  return slowBy > LONG_DOUBLINGS ? `Doubled ${slowBy} times` : `${formatAmount(timeFactor)}× as long`;
}

function Toll({ allowed, lethal, healthLost }: Rung): ReactNode {
  if (!allowed) return <span className="text-sm leading-none font-semibold text-caution">Over your maximum</span>;
  if (healthLost === 0) return <span className="text-soft">no Health</span>;
  return (
    <b className="font-semibold text-danger">
      {healthLost} Health {lethal && <span className="badge border-danger bg-danger text-leaf">Lethal</span>}
    </b>
  );
}

/** Every way to pay for a cast, from now to very slowly, each priced before it is picked. */
export function Ladder({
  of: { cost, ladder },
  order,
  amend,
}: Ordering & { of: { cost: Itemised; ladder: Rung[] } }): ReactNode {
  const [whole, setWhole] = useSetting("ladder.whole", false);
  const notable = notableRungs(ladder, order.slowBy);
  return (
    <div className="grid grid-cols-1 gap-2">
      <Sum label="Mana due" of={cost} />
      <fieldset aria-label="Ways to pay" className="grid gap-1.5">
        {(whole ? ladder : notable).map((rung) => (
          <button
            key={rung.slowBy}
            type="button"
            className="option grid-cols-[minmax(0,1fr)_4rem_5rem] content-center items-center gap-x-2 py-1.5 leading-tight sm:grid-cols-[minmax(0,1fr)_6rem_9rem]"
            aria-pressed={rung.slowBy === order.slowBy}
            onClick={() => amend({ slowBy: rung.slowBy })}
          >
            <span className="flex flex-wrap items-baseline gap-x-3">
              <b className="font-serif text-lg leading-tight font-semibold max-sm:w-full">
                <Pace {...rung} />
              </b>{" "}
              <span className="text-sm text-soft">
                {rung.seconds > 0 ? formatSeconds(rung.seconds) : "no casting time"}
              </span>
            </span>{" "}
            <span className="text-end font-semibold">{rung.mana} Mana</span>{" "}
            <span className="text-end">
              <Toll {...rung} />
            </span>
          </button>
        ))}
      </fieldset>
      <p className="text-sm text-soft">
        <RuleLink rule="IA-20">Each doubling</RuleLink> saves 1 Mana, and{" "}
        <RuleLink rule="IA-19">each point short</RuleLink> costs 2 Health.{" "}
        {notable.length < ladder.length && (
          <button type="button" className="link" onClick={() => setWhole(!whole)}>
            {whole ? "Show fewer" : `Show all ${ladder.length} rungs`}
          </button>
        )}
      </p>
    </div>
  );
}
