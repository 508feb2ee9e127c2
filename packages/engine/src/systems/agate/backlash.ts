import type { Table } from "../../core/procedure.ts";
import { type Roll, reading } from "../../core/roll.ts";
import { die } from "../../core/sums.ts";
import { type Caster, pageOf } from "./caster.ts";
import type { AgateEvent } from "./log.ts";
import type { Working } from "./spell.ts";
import type { BacklashTables } from "./tables.ts";
import { SCHOOL_LABELS, type School, type Severity, severityAt } from "./vocabulary.ts";

/** What a Catastrophe would bring, as far as it is known beforehand. */
export interface Threat {
  source: "safety" | "table";
  school: School;
  difficulty: number;
  severity: Severity;
  /** The written safety, or where to look the d100 up. */
  text: string;
  /** Whether it strikes a whole Circle. */
  everyone: boolean;
}

export interface Backlash extends Threat {
  /** The mishap's name in its table. */
  name: string | null;
}

/** AG-54, AG-41: a mage is protected by any page whose safety is not corrupt. */
export function hasSoundSafety(caster: Caster, { id }: Working): boolean {
  return caster.method === "inscribed" && !pageOf(caster, id)?.corrupt;
}

export function threatOf(spell: Working, difficulty: number, safe: boolean, everyone = false): Threat {
  const { school, safety = "The Weaver fixes the mishap.", safetyAt } = spell;
  const severity = severityAt(difficulty);
  const added = safetyAt?.[severity];
  const written = added ? `${safety} ${added}` : safety;
  const text = safe ? written : `Read the d100 on the ${SCHOOL_LABELS[school]} Backlash table.`;
  return { source: safe ? "safety" : "table", school, difficulty, severity, text, everyone };
}

export interface BacklashPlan {
  label: string;
  /** The row of the table, when there is a table to read. */
  row: Roll<number> | null;
  /** The d100 of a caster who has the table on paper. */
  unread: Roll<number> | null;
  events: (AgateEvent & { kind: "backlash" })[];
}

export function planBacklash(threat: Threat, tables: BacklashTables | undefined): BacklashPlan {
  const rolled = threat.source === "table";
  const rows = rolled ? tables?.[threat.school] : undefined;
  const results = rows?.map((row) => ({ ...threat, name: row.name, text: row[threat.severity] })) ?? [
    { ...threat, name: null },
  ];
  return {
    label: `${SCHOOL_LABELS[threat.school]} Backlash`,
    row: rows
      ? reading(
          die(100),
          (face) => rows.findIndex(({ to }) => face <= to),
          (face, row) => `${face}, ${rows[row]?.name}`,
        )
      : null,
    unread: rolled && !rows ? die(100) : null,
    events: results.map((backlash) => ({ kind: "backlash", backlash })),
  };
}

export function suffer({ label, row, unread, events }: BacklashPlan, table: Table<AgateEvent>): Backlash {
  if (unread) table.report(unread, label, "AG-113");
  const event = events[row ? table.roll(row, label, "AG-113") : 0] as BacklashPlan["events"][number];
  table.note(event);
  return event.backlash;
}
