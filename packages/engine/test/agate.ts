import { odds, parse, play } from "../src/index.ts";
import { backlashTables, caster, SCHOOLS } from "../src/systems/agate/index.ts";

/** Ten rows of ten in each School, worded so that a test can tell which was read. */
export const tables = parse(
  backlashTables,
  Object.fromEntries(
    SCHOOLS.map((school) => [
      school,
      Array.from({ length: 10 }, (_, row) => ({
        from: row * 10 + 1,
        to: row * 10 + 10,
        name: `${school} ${row}`,
        minor: `minor ${row}`,
        moderate: `moderate ${row}`,
        major: `major ${row}`,
        dire: `dire ${row}`,
      })),
    ]),
  ),
);

export function spellWith(fields = {}) {
  return {
    id: "bolt",
    name: "Bolt",
    school: "archemancy",
    difficulty: 3,
    twist: "It bends.",
    safety: "Your hair stands up.",
    prepared: {},
    charmed: { sympathy: "a nail", grimoire: true },
    rite: { sympathy: "a lock of their hair" },
    ...fields,
  };
}

export function sorcerer(fields = {}) {
  return parse(caster, { name: "Sorcerer", skills: { affinity: 4 }, ...fields });
}

export function mage(fields = {}) {
  const book = {
    spellbook: "held",
    pages: [{ id: "bolt", name: "Bolt" }],
    specialties: { archemancy: 2, logomancy: 1 },
  };
  return parse(caster, {
    name: "Mage",
    method: "inscribed",
    skills: { erudition: 4, linguistics: 2 },
    ...book,
    ...fields,
  });
}

export function witch(fields = {}) {
  return parse(caster, {
    name: "Witch",
    method: "sympathetic",
    skills: { lore: 3 },
    sympathies: ["a nail", "a lock of their hair"],
    ...fields,
  });
}

const filled = (input) => ({ spell: spellWith(), tables, ...input });

export function played(procedure, input, ...answers) {
  return play(procedure, filled(input), { answers });
}

/** The outcome of a run that these answers must finish. */
export function after(procedure, input, ...answers) {
  const run = played(procedure, input, ...answers);
  if (run.status !== "done") throw new Error(JSON.stringify(run.refusals ?? run.question));
  return run.outcome;
}

export function previewOf(procedure, input) {
  const run = played(procedure, input);
  if (run.status === "refused") throw new Error(JSON.stringify(run.refusals));
  return run.preview;
}

/** The rules that forbid something. */
export function barred(procedure, input): string[] {
  return played(procedure, input).refusals?.map(({ rule }) => rule) ?? [];
}

export function measured(procedure, input) {
  return odds(procedure, filled(input)).measures;
}

export function viewed(view, input) {
  return view.of(parse(view.input, filled(input)));
}
