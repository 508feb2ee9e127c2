import { type CastPreview, RESULT_BANDS, RESULT_LABELS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { plural } from "@/ui/format";
import { RuleLink } from "@/ui/rule-link";

/** Which faces give which tier, and what keeping or pushing each would cost. */
export function Ladder({ of: { ladder, hardCap, stepsDown } }: { of: CastPreview }): ReactNode {
  return (
    <div>
      <table className="sheet-table" aria-label="Tier ladder">
        <thead>
          <tr>
            <th>Tier</th>
            <th>Roll</th>
            <th>Keep it</th>
            <th>Push it</th>
          </tr>
        </thead>
        <tbody>
          {ladder.toReversed().map(({ rolled, faces, options }) => (
            <tr key={rolled} className={faces ? undefined : "text-soft"}>
              <th scope="row" className="font-semibold whitespace-nowrap">
                <span
                  data-tone={RESULT_BANDS.find(({ value }) => value === rolled)?.tone}
                  className="mr-1.5 inline-block size-2.5 rounded-xs"
                />
                {RESULT_LABELS[rolled]}
              </th>
              <td className="whitespace-nowrap">{faces ? [...new Set([faces.from, faces.to])].join("–") : "none"}</td>
              {["keep", "push"].map((choice) => {
                const price = faces && options.find(({ value }) => value === choice);
                return (
                  <td key={choice}>
                    {price ? (
                      <>
                        <b className={`font-semibold ${price.incapacitates ? "text-danger" : ""}`}>
                          {price.exhaustion.total} EP
                        </b>{" "}
                        <span className="text-soft max-sm:block max-sm:text-xs">{price.backlash}% backlash</span>
                      </>
                    ) : (
                      "–"
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-2 text-sm text-soft">
        A push is <RuleLink rule="AF-76">capped</RuleLink> at {RESULT_LABELS[hardCap]}.{" "}
        {stepsDown > 0
          ? `You may step down by up to ${plural(stepsDown, "tier")}.`
          : "You cannot step down from the rolled tier."}
      </p>
    </div>
  );
}
