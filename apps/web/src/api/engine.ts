import { loadSpellbook } from "@grimoire/content";
import { forecast, LIMITS, odds, parse, play } from "@grimoire/engine";
import { loadSystem } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import { named, resolve, systemId } from "./resolve";
import { checked, query, router } from "./trpc";

const values = z.record(z.string(), z.unknown());
export const name = z.string().check(z.maxLength(80));
export const call = { system: systemId, input: values };
const answers = z.optional(
  z
    .array(z.union([z.array(z.number()).check(z.maxLength(LIMITS.dice)), z.string().check(z.maxLength(200))]))
    .check(z.maxLength(LIMITS.questions)),
);

export const engineRouter = router({
  /** What a client needs to start: templates, house rules and names. */
  describe: query.input(checked(z.object({ system: systemId }))).query(async ({ input }) => {
    const system = await loadSystem(input.system);
    const { rulesVersion, houseRules, outlookLabels } = system;
    const labels = (named: Record<string, { label: string }>): Record<string, string> =>
      Object.fromEntries(Object.entries(named).map(([key, { label }]) => [key, label]));
    return {
      rulesVersion,
      houseRules,
      outlookLabels,
      sheetKeys: Object.keys(system.sheet.shape),
      switches: parse(system.switches, {}) as Record<string, unknown>,
      templates: system.templates.map((template) => ({ ...template, sheet: parse(system.sheet, template.sheet) })),
      procedures: labels(system.procedures),
      views: labels(system.views),
      series: labels(system.series),
    };
  }),

  /** Checks a sheet and its switches, and fills in whatever they leave out. */
  sheet: query.input(checked(z.object(call))).query(async ({ input: { system: id, input } }) => {
    const system = await loadSystem(id);
    const switches = parse(system.switches, input.switches ?? {}) as Record<string, unknown>;
    return { sheet: parse(system.sheet, input), switches };
  }),

  play: query
    .input(
      checked(
        z.object({
          ...call,
          procedure: name,
          answers,
          seed: z.optional(z.union([z.string().check(z.maxLength(200)), z.number()])),
          choices: z.optional(z.enum(["ask", "suggested"])),
        }),
      ),
    )
    .query(async ({ input: { system, procedure, input, ...options } }) =>
      play(named("procedure", (await loadSystem(system)).procedures, procedure), await resolve(system, input), options),
    ),

  odds: query
    .input(checked(z.object({ ...call, procedure: name, answers })))
    .query(async ({ input: { system, procedure, input, ...options } }) =>
      odds(named("procedure", (await loadSystem(system)).procedures, procedure), await resolve(system, input), options),
    ),

  forecast: query
    .input(checked(z.object({ ...call, series: name, casts: z.optional(z.number()) })))
    .query(async ({ input: { system, series, input, ...options } }) =>
      forecast(named("series", (await loadSystem(system)).series, series), await resolve(system, input), options),
    ),

  view: query.input(checked(z.object({ ...call, view: name }))).query(async ({ input: { system, view, input } }) => {
    const found = named("view", (await loadSystem(system)).views, view);
    return found.of(parse(found.input, await resolve(system, input)));
  }),

  /** A caster's prospects with each of `spells`, or else with every entry, by id. */
  outlooks: query.input(checked(z.object(call))).query(async ({ input: { system: id, input } }) => {
    const system = await loadSystem(id);
    const sheet = parse(system.sheet, input);
    const switches = parse(system.switches, input.switches ?? {});
    const spells = input.spells
      ? parse(z.object({ spells: z.array(system.spell) }), await resolve(id, input)).spells
      : (await loadSpellbook(id)).entries;
    return Object.fromEntries(
      (spells as { id: string }[]).map((spell) => [spell.id, system.outlook(sheet, spell, switches)]),
    );
  }),
});
