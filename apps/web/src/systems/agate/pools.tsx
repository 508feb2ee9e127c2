import { atLeast } from "@grimoire/engine";
import type { Prospect } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { SpreadChart } from "@/ui/chart";
import { formatChance } from "@/ui/format";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

/** What each different pool among some casts deals, once the Working has taken effect. */
export function Pools({ of }: { of: readonly Pick<Prospect, "shape" | "poolOdds">[] }): ReactNode {
  const [asked, setAsked] = useSetting<number>("pools.asked");
  const bySize = new Map(
    of.flatMap(({ shape, poolOdds }) => (shape.pool && poolOdds ? [[`${shape.pool.dice}d6`, poolOdds] as const] : [])),
  );
  const pools = [...bySize].map(([name, odds]) => ({ ...odds, label: name }));
  const [first] = pools;
  if (!first) return null;
  const wanted = asked ?? Math.round(first.mean) + 1;
  const kind = of.find(({ shape }) => shape.pool)?.shape.pool?.kind === "healing" ? "Healing" : "Damage";
  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 @xl:grid-cols-[minmax(0,1fr)_16rem]">
        <SpreadChart title={`${kind}, once it takes effect`} xLabel="HP" of={pools} />
        <div className="stack gap-3">
          <table className="sheet-table" aria-label={`${kind} by pool`}>
            <thead>
              <tr>
                <th>Pool</th>
                <th>Average HP</th>
                <th>{wanted} or more</th>
              </tr>
            </thead>
            <tbody>
              {pools.map((pool) => (
                <tr key={pool.label}>
                  <th scope="row">{pool.label}</th>
                  <td>{pool.mean.toFixed(1)}</td>
                  <td>{formatChance(atLeast(pool, wanted))}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div className="fields">
            <NumberField label="HP wanted" min={1} max={200} value={wanted} onChange={setAsked} />
          </div>
        </div>
      </div>
    </div>
  );
}
