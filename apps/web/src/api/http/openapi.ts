import { loadSpellbook } from "@grimoire/content";
import { loadSystem, SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import { answers, forecastOptions, playOptions, simulateOptions } from "../engine";
import { searchInput } from "../spells";
import { ENDPOINTS, type Endpoint } from "./endpoints";
import { RESPONSES, ref, type Schema } from "./openapi-schemas";

interface Shape extends Schema {
  properties?: Record<string, Schema>;
  required?: string[];
}

function shapeOf(schema: z.core.$ZodType): Shape {
  const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return shape as Shape;
}

const orRefused = (name: string): Schema => ({ oneOf: [ref(name), ref("Refused")] });
const json = (description: string, schema: Schema): Schema => ({
  description,
  content: { "application/json": { schema } },
});

// By the end of an endpoint's path.
const ACTIONS: Record<string, { options?: z.core.$ZodShape; returns: Schema }> = {
  search: { returns: ref("Found") },
  "{slug}": { returns: ref("Entry") },
  "{id}": { returns: ref("Rule") },
  "{series}": { options: forecastOptions, returns: orRefused("Forecast") },
  play: { options: playOptions, returns: orRefused("Played") },
  odds: { options: { answers }, returns: orRefused("Odds") },
  simulate: { options: simulateOptions, returns: orRefused("Odds") },
};

function operationOf(
  { method, path: template, summary }: Endpoint,
  path: string,
  details: Schema,
  input?: Schema,
): Schema {
  const { options = {}, returns = {} } = ACTIONS[template.split("/").at(-1) ?? ""] ?? {};
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: name === "system" ? { enum: SYSTEM_IDS } : { type: "string" },
  }));
  const inQuery = Object.entries(path === "/search" ? (shapeOf(searchInput).properties ?? {}) : {}).map(
    ([name, schema]) => ({ name, in: "query", schema }),
  );
  const { properties, required = [] } = shapeOf(z.object(options));
  const body =
    input &&
    json("The input, and how to run it", {
      type: "object",
      properties: { input, ...properties },
      required: ["input", ...required],
    });
  return {
    [method.toLowerCase()]: {
      operationId: `${method.toLowerCase()}${path.replace(/[{}]/g, "").replace(/\W(\w)/g, (_, letter: string) => letter.toUpperCase())}`,
      summary,
      parameters: [...inPath, ...inQuery],
      ...(body && { requestBody: { ...body, required: true } }),
      responses: {
        200: json("The result. Play that the rules forbid is a result too.", returns),
        "4XX": json("What was wrong, by field", ref("Error")),
      },
      ...details,
    },
  };
}

/** Each procedure, view and series of one system as a path of its own, with its input's schema. */
async function describeSystem(
  id: SystemId,
  paths: Record<string, Schema>,
  schemas: Record<string, Schema>,
): Promise<void> {
  const system = await loadSystem(id);
  const spell = {
    anyOf: [
      { type: "string", description: "An entry's id", examples: [(await loadSpellbook(id)).entries[0]?.id] },
      ref(`${id}.spell`),
    ],
  };
  const shared = { spell: shapeOf(system.spell), caster: shapeOf(system.sheet).properties?.caster ?? {} };
  for (const [name, shape] of Object.entries(shared)) schemas[`${id}.${name}`] = shape;

  // The router supplies `tables` and takes ids for spells, so neither reads as the engine's own schema does.
  function inputOf(name: string, schema: z.core.$ZodType): Schema {
    const { properties: { tables: _, ...properties } = {}, required = [], ...rest } = shapeOf(schema);
    if (properties.spell) properties.spell = spell;
    if (properties.spells) properties.spells = { ...properties.spells, items: spell };
    if (properties.caster) properties.caster = ref(`${id}.caster`);
    schemas[`${id}.${name}`] = { ...rest, properties, required: required.filter((key) => key !== "tables") };
    return ref(`${id}.${name}`);
  }

  const series = Object.entries(system.series).map(
    ([name, { label, procedure }]) => [name, { label, input: procedure.input }] as const,
  );
  const kinds = { procedure: Object.entries(system.procedures), view: Object.entries(system.views), series };
  for (const [kind, members] of Object.entries(kinds)) {
    for (const [name, { label, input }] of members) {
      const schema = inputOf(`${kind}.${name}`, input);
      for (const endpoint of ENDPOINTS.filter(({ path }) => path.includes(`{${kind}}`))) {
        const path = endpoint.path.replace("{system}", id).replace(`{${kind}}`, name);
        paths[path] = operationOf(
          endpoint,
          path,
          { tags: [id], summary: label, description: endpoint.summary },
          schema,
        );
      }
    }
  }
}

/** The OpenAPI document, written from the endpoints and the engine's own schemas. */
export async function openApiDocument(server: string): Promise<Schema> {
  const paths: Record<string, Schema> = {};
  const schemas = { ...RESPONSES };
  for (const endpoint of ENDPOINTS.filter(({ method }) => method === "GET"))
    paths[endpoint.path] = operationOf(endpoint, endpoint.path, { tags: ["reference"] });
  for (const id of SYSTEM_IDS) await describeSystem(id, paths, schemas);
  return {
    openapi: "3.1.0",
    info: {
      title: "Grimoire",
      version: "1",
      description: "Spells, rules, casts and exact odds for five tabletop magic systems.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: server }],
    paths,
    components: { schemas },
  };
}
