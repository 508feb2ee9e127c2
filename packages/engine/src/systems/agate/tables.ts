import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { defineView } from "../../core/system.ts";
import { SCHOOLS } from "./vocabulary.ts";

/** One row of a Backlash table: the d100 results `from` to `to`, and what happens at each severity (AG-S2). */
const mishap = z.object({
  from: whole(1, 100),
  to: whole(1, 100),
  name: text(120),
  minor: text(1000),
  moderate: text(1000),
  major: text(1000),
  dire: text(1000),
});
export type Mishap = z.output<typeof mishap>;

/** One School's table. Its rows run in order and cover 1 to 100 exactly. */
const backlashTable = z.array(mishap).check(
  z.minLength(10, "must have at least ten mishaps"),
  z.maxLength(100),
  z.superRefine((rows, context) => {
    const fault = (path: PropertyKey[], message: string): void => context.addIssue({ code: "custom", path, message });
    let next = 1;
    rows.forEach(({ from, to }, index) => {
      if (from !== next) fault([index, "from"], `must be ${next}, to leave no gap or overlap`);
      if (to < from) fault([index, "to"], `must be at least ${from}`);
      next = to + 1;
    });
    if (next !== 101) fault([rows.length - 1, "to"], "the last mishap must end at 100");
  }),
);

/** The nine tables, by School. In content, each is `tables/<school>.yaml`: a list of mishaps. */
export const backlashTables = z.record(z.enum(SCHOOLS), backlashTable);
export type BacklashTables = z.output<typeof backlashTables>;

/** One School's Backlash table, to read. */
export const mishaps = defineView({
  label: "Backlash table",
  input: z.object({ tables: backlashTables, school: z.enum(SCHOOLS) }),
  of: ({ tables, school }) => tables[school],
});
