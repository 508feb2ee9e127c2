import type { Column, Row } from "@grimoire/content/browse";
import type { Outlook, Refusal } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { Marked } from "@/features/search/marked";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { formatAmount } from "@/ui/format";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { RuleLink } from "@/ui/rule-link";
import type { ListOdds, SystemOdds } from "./columns";

/** What the table and the cards both draw. */
export interface RowsProps {
  rows: Row[];
  columns: Column[];
  /** The one system listed, if there is only one. */
  system: SystemId | undefined;
  odds: ListOdds;
  matches?: ReadonlySet<string> | undefined;
}

export interface RowProps extends Pick<RowsProps, "columns" | "matches"> {
  row: Row;
  /** Whether it stands among other systems' rows, and so must name its own. */
  mixed: boolean;
  odds: SystemOdds | undefined;
}

export function Name({ row, matches }: Pick<RowProps, "row" | "matches">): ReactNode {
  return (
    <Link href={entryPath(row)} className="list-name">
      <Marked text={row.name} matches={matches} />
    </Link>
  );
}

export function Kind({
  row: { system, kind, basis },
  mixed,
}: {
  row: Pick<Row, "system" | "kind" | "basis">;
  mixed: boolean;
}): ReactNode {
  return (
    <span className="list-kind">
      {mixed && <Glyph path={INFO[system].emblem} className="mr-1 inline size-4 align-[-0.2em]" />}
      {[mixed && INFO[system].name, kind].filter(Boolean).join(" · ")}{" "}
      {(basis === "stand-in" || basis === "homebrew") && (
        <span data-basis={basis} className="badge">
          {basis}
        </span>
      )}
    </span>
  );
}

/** Every reason why the caster in use cannot cast an entry. */
export function Reasons({ of }: { of: readonly Refusal[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <ul aria-label="Why not" className="list-reasons">
      {of.map(({ reason, rule }) => (
        <li key={reason}>
          {reason} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}

export function costText({ cost }: Outlook): string {
  return cost === null ? "Varies" : formatAmount(cost);
}
