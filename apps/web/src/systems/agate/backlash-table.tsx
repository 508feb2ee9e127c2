import {
  SCHOOL_LABELS,
  SCHOOLS,
  type School,
  SEVERITIES,
  SEVERITY_LABELS,
  type Severity,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { replacedTables } from "@/features/homebrew/packs";
import { labelled, SelectField } from "@/ui/fields";
import { BasisBadge, Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";

interface Column {
  school: School;
  severity: Severity;
}

/** The nine percentile tables. It opens at the one that a Working would roll on. */
export function BacklashTable(opening: Column): ReactNode {
  const [picked, setPicked] = useSetting<Partial<Column>>("backlashTable.picked", {});
  const { school, severity } = { ...opening, ...picked };
  const rows = useView(useCaster("agate"), "mishaps", { school });
  return (
    <>
      <div className="fields">
        <SelectField
          label="Table"
          value={school}
          options={labelled(SCHOOLS, SCHOOL_LABELS)}
          onChange={(to) => setPicked({ ...picked, school: to })}
        />
        <SelectField
          label="Severity"
          value={severity}
          options={labelled(SEVERITIES, SEVERITY_LABELS)}
          onChange={(to) => setPicked({ ...picked, severity: to })}
        />
      </div>
      <Loaded query={rows}>
        {(mishaps) => (
          <table className="sheet-table max-w-3xl" aria-label={`${SCHOOL_LABELS[school]} Backlash`}>
            <thead>
              <tr>
                <th>d100</th>
                <th>Mishap</th>
              </tr>
            </thead>
            <tbody>
              {mishaps.map((mishap) => (
                <tr key={mishap.from}>
                  <th scope="row" className="whitespace-nowrap">
                    {mishap.from === mishap.to ? mishap.to : `${mishap.from}–${mishap.to}`}
                  </th>
                  <td>
                    <b className="font-semibold">{mishap.name}.</b> {mishap[severity]}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
      <p className="text-sm text-soft">
        {replacedTables("agate")?.[school] ? (
          <>
            <BasisBadge basis="homebrew" /> This table is from one of your packs.
          </>
        ) : (
          <>
            <BasisBadge basis="stand-in" /> <RuleLink rule="AG-S2">These tables</RuleLink> are ours.
          </>
        )}
      </p>
    </>
  );
}
