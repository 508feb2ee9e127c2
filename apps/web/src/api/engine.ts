import { loadSpellbook } from "@grimoire/content";
import { forecast, LIMITS, odds, parse, play, type System, simulate } from "@grimoire/engine";
import { loadSystem, type SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import { HTTP_LIMITS } from "./http/limits";
import { named, resolve, systemId } from "./resolve";
import { checked, query, router } from "./trpc";

const values = z.record(z.string(), z.unknown());
export const name = z.string().check(z.maxLength(80));
export const call = { system: systemId, input: values };
export const answers = z.optional(
  z
    .array(z.union([z.array(z.number()).check(z.maxLength(LIMITS.dice)), z.string().check(z.maxLength(200))]))
    .check(z.maxLength(LIMITS.questions)),
);

const seed = z.union([z.string().check(z.maxLength(200)), z.number()]);
export const playOptions = { answers, seed: z.optional(seed), choices: z.optional(z.enum(["ask", "suggested"])) };
export const simulateOptions = { answers, seed, trials: z.int().check(z.gte(1), z.lte(HTTP_LIMITS.trials)) };
export const forecastOptions = { casts: z.optional(z.int().check(z.gte(1), z.lte(LIMITS.casts))) };

export function load(asked: {
  system: SystemId;
  input: Record<string, unknown>;
}): Promise<[System, Record<string, unknown>]> {
  return Promise.all([loadSystem(asked.system), resolve(asked.system, asked.input)]);
}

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
    .input(checked(z.object({ ...call, procedure: name, ...playOptions })))
    .query(async ({ ctx, input: { procedure, ...options } }) => {
      const [{ procedures }, input] = await load(options);
      return ctx.timed(() => play(named("procedure", procedures, procedure), input, options));
    }),

  odds: query
    .input(checked(z.object({ ...call, procedure: name, answers })))
    .query(async ({ ctx, input: { procedure, ...options } }) => {
      const [{ procedures }, input] = await load(options);
      return ctx.timed(() => odds(named("procedure", procedures, procedure), input, { ...options, work: ctx.work }));
    }),

  simulate: query
    .input(checked(z.object({ ...call, procedure: name, ...simulateOptions })))
    .query(async ({ ctx, input: { procedure, ...options } }) => {
      const [{ procedures }, input] = await load(options);
      return ctx.timed(() => simulate(named("procedure", procedures, procedure), input, options));
    }),

  forecast: query
    .input(checked(z.object({ ...call, series: name, ...forecastOptions })))
    .query(async ({ ctx, input: { series, ...options } }) => {
      const [system, input] = await load(options);
      return ctx.timed(() => forecast(named("series", system.series, series), input, { ...options, work: ctx.work }));
    }),

  view: query.input(checked(z.object({ ...call, view: name }))).query(async ({ ctx, input: { view, ...options } }) => {
    const [{ views }, input] = await load(options);
    const found = named("view", views, view);
    return ctx.timed(() => found.of(parse(found.input, input)));
  }),

  /** A caster's prospects with each of `spells`, or else with every entry, by id. */
  outlooks: query.input(checked(z.object(call))).query(async ({ ctx, input: { system: id, input } }) => {
    const system = await loadSystem(id);
    const sheet = parse(system.sheet, input);
    const switches = parse(system.switches, input.switches ?? {});
    const spells = input.spells
      ? parse(z.object({ spells: z.array(system.spell) }), await resolve(id, input)).spells
      : (await loadSpellbook(id)).entries;
    return ctx.timed(() =>
      Object.fromEntries(
        (spells as { id: string }[]).map((spell) => [spell.id, system.outlook(sheet, spell, switches)]),
      ),
    );
  }),
});
