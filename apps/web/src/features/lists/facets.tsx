import { type Clause, type FacetColumn, type Sifted, type Stance, stanceOn } from "@grimoire/content/browse";
import { memo, type ReactNode, useState } from "react";
import { SYSTEMS } from "@/systems/registry";
import { capitalised } from "@/ui/format";
import { Glyph } from "@/ui/icons";

export type OnStance = (key: string, value: string, stance: Stance) => void;

const EXCLUDE = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM6.4 6.4l11.2 11.2";
const OPEN_AT_FIRST = 3;

function nameOf(key: string, value: string): string {
  if (key === "system") return SYSTEMS.find(({ id }) => id === value)?.name ?? value;
  return capitalised(value);
}

const Value = memo(function Value(props: {
  of: string;
  value: string;
  count: number;
  stance: Stance;
  onStance: OnStance;
}) {
  const { of, value, count, stance, onStance } = props;
  const name = nameOf(of, value);
  const toggle = (to: Stance) => () => onStance(of, value, stance === to ? undefined : to);
  return (
    <li className="facet-value" data-stance={stance} data-none={count === 0 ? "" : undefined}>
      <button type="button" aria-pressed={stance === "include"} onClick={toggle("include")}>
        <span>{name}</span> <span>{count}</span>
      </button>
      <button
        type="button"
        aria-label={`Exclude ${name}`}
        aria-pressed={stance === "exclude"}
        onClick={toggle("exclude")}
      >
        <Glyph path={EXCLUDE} className="size-4" />
      </button>
    </li>
  );
});

interface Props {
  clauses: Clause[];
  count: Sifted["count"];
  onStance: OnStance;
}

function Facet({ facet, first, clauses, count, onStance }: Props & { facet: FacetColumn; first: boolean }): ReactNode {
  const { key, label, values } = facet;
  const stances = values.map((value) => stanceOn(clauses, { key, value }));
  const picked = stances.filter(Boolean).length;
  const [open, setOpen] = useState(first || picked > 0);
  const counts = open ? count(facet) : undefined;
  return (
    <details
      className="fold"
      aria-label={label}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {label} {picked > 0 && <span className="ml-auto text-sm font-normal text-accent">{picked} set</span>}
      </summary>
      <ul className="pb-3">
        {counts &&
          values.map((value, at) => (
            <Value
              key={value}
              of={key}
              value={value}
              count={counts.get(value) ?? 0}
              stance={stances[at]}
              onStance={onStance}
            />
          ))}
      </ul>
    </details>
  );
}

/** Each value can be included or excluded. Either writes its typed form into the box, which is how one learns it. */
export function Facets({ facets, ...props }: Props & { facets: FacetColumn[] }): ReactNode {
  return facets.map((facet, at) => (
    <Facet key={`${facet.system} ${facet.key}`} facet={facet} first={at < OPEN_AT_FIRST} {...props} />
  ));
}
