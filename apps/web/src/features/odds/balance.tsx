import type { ReactNode } from "react";
import { useOutlooks } from "@/client/queries";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { ChoiceField } from "@/ui/fields";
import { formatAmount, formatChance } from "@/ui/format";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import { Scatter } from "@/ui/scatter";
import type { Rig, ViewProps } from "./bench";
import { trendOf } from "./outliers";

/** A whole list for the first set-up's caster: what each entry costs, against what it is expected to do. */
export function Balance({ bench: { system, description, entries }, experiment, rigs, change }: ViewProps): ReactNode {
  const { casterName, input } = rigs[0] as Rig;
  const sheet = Object.fromEntries(description.sheetKeys.map((key) => [key, input[key]]));
  const query = useOutlooks({ system, sheet, switches: input.switches as object }, entries);
  const labels = {
    effect: `Expected ${description.outlookLabels.effect.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}`,
    chance: "Chance that it works",
  };
  const against = experiment.measure === "chance" ? "chance" : "effect";
  const format = against === "chance" ? formatChance : formatAmount;
  const costLabel = `Expected cost in ${description.outlookLabels.cost}`;
  return (
    <Loaded query={query}>
      {(outlooks) => {
        const points = entries.flatMap((entry) => {
          const { cost = null, [against]: y = null } = outlooks[entry.id] ?? {};
          return cost === null || y === null ? [] : [{ entry, id: entry.id, label: entry.name, x: cost, y }];
        });
        const { at, outliers } = trendOf(points);
        return (
          <>
            <ChoiceField
              label="Cost against"
              value={against}
              options={Object.entries(labels).map(([value, label]) => ({ value, label }))}
              onChange={(measure) => change({ measure })}
            />
            <Scatter
              title={`${points.length} ${INFO[system].noun}s, cast plainly by ${casterName}`}
              xLabel={costLabel}
              yLabel={labels[against]}
              unit={against === "chance" ? "chance" : "amount"}
              points={points}
              named={outliers}
              trend={at}
            />
            <h2>Outliers</h2>
            <p className="-mt-3 text-soft">
              {outliers.length === 0 ? "No entry is" : "These are"} more than two standard deviations from the trend.
              Only dice are counted, and not range, area or riders.
              {points.length < entries.length &&
                ` ${entries.length - points.length} entries have no such figure, and are left out.`}
            </p>
            <ul aria-label="Outliers" className="empty:hidden">
              {outliers.map(({ entry, x, y }) => (
                <li key={entry.id} className="border-t border-rule py-2">
                  <Link href={entryPath(entry)} className="link font-serif text-lg font-semibold">
                    {entry.name}
                  </Link>{" "}
                  is {y > at(x) ? "strong" : "weak"} for its cost: {format(y)} for {formatAmount(x)}{" "}
                  {description.outlookLabels.cost}.
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
