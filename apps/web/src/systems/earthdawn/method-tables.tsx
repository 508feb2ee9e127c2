import {
  type ComparedMethod,
  type MethodFigures,
  type RawRisk,
  REGION_LABELS,
  type Step,
} from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { toolPath } from "@/systems/paths";
import { formatAmount, formatChance } from "@/ui/format";
import { Link } from "@/ui/link";
import { BasisBadge } from "@/ui/notices";
import { formatMean } from "./figures";
import type { Spell } from "./spell-choice";

interface Row {
  label: string;
  text(figures: MethodFigures): string;
  /** The test behind a chance. */
  test?(figures: MethodFigures): { step: Step; difficulty: number } | null;
  harm?(figures: MethodFigures): boolean;
}

const ROWS: Row[] = [
  {
    label: "Attunes, each try",
    text: ({ attuning }) => (attuning ? formatChance(attuning.chance) : "No need"),
    test: ({ attuning }) => attuning,
  },
  { label: "Average rounds", text: ({ meanRounds }) => formatMean(meanRounds) },
  { label: "The cast works", text: ({ chance }) => formatChance(chance), test: (figures) => figures },
  {
    label: "Average Strain",
    text: ({ meanStrain }) => formatMean(meanStrain),
    harm: ({ meanStrain }) => meanStrain !== 0,
  },
  {
    label: "Average warping damage",
    text: ({ meanWarpingDamage }) => formatAmount(meanWarpingDamage),
    harm: ({ meanWarpingDamage }) => meanWarpingDamage > 0,
  },
  { label: "Horror mark", text: ({ marked }) => formatChance(marked), harm: ({ marked }) => marked > 0 },
];

function TestNote({ of }: { of: { step: Step; difficulty: number } | null | undefined }): ReactNode {
  return (
    of && (
      <span className="block text-sm leading-tight font-normal text-soft">{` step ${of.step.total} against ${of.difficulty}`}</span>
    )
  );
}

export function SideBySide({ spell, methods }: { spell: Spell; methods: ComparedMethod[] }): ReactNode {
  return (
    <table aria-label="Methods" className="sheet-table table-fixed">
      <thead>
        <tr>
          <td />
          {methods.map(({ method, label, figures }) => (
            <th key={method} scope="col">
              <span className="font-serif text-base leading-none wrap-normal text-ink sm:text-xl">
                {figures ? (
                  <Link href={`${toolPath(spell)}&method=${method}`} className="link">
                    {label}
                  </Link>
                ) : (
                  label
                )}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ label, text, test, harm }) => (
          <tr key={label}>
            <th scope="row" className="text-sm leading-tight font-normal text-soft">
              {label}
            </th>
            {methods.map(({ method, figures }) => (
              <td
                key={method}
                className={figures ? `font-semibold ${harm?.(figures) ? "text-danger" : ""}` : "text-soft"}
              >
                {figures ? text(figures) : "—"}
                {figures && <TestNote of={test?.(figures)} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Regions({ regions }: { regions: RawRisk[] }): ReactNode {
  const here = useCaster("earthdawn").sheet.region;
  return (
    <div>
      <h3 className="mb-1">
        Raw magic by region <BasisBadge basis="published">Fourth edition</BasisBadge>
      </h3>
      <table aria-label="Raw magic by region" className="sheet-table table-fixed">
        <thead>
          <tr>
            {["Region", "Warping", "Average damage", "Horror mark"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {regions.map((risk) => (
            <tr
              key={risk.region}
              aria-current={risk.region === here}
              className={risk.region === here ? "font-bold text-accent" : undefined}
            >
              <th scope="row" className="[font-weight:inherit]">
                {REGION_LABELS[risk.region]}
              </th>
              {(
                [
                  [formatChance(risk.warped), risk.warpingStep],
                  [formatAmount(risk.meanDamage), risk.damageStep],
                  [formatChance(risk.marked), risk.horrorMarkStep],
                ] as const
              ).map(([figure, step], column) => (
                <td key={column}>
                  {figure}{" "}
                  <span className="block text-sm font-normal text-soft">{step ? `step ${step.total}` : "no test"}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
