import * as z from "zod";
import type { Fields } from "./cells.ts";
import type { SystemLayout } from "./layouts.ts";
import { ownFields } from "./read-spell.ts";

interface Node {
  type?: string;
  properties?: Record<string, Node>;
  required?: string[];
  items?: Node;
  enum?: unknown[];
  anyOf?: Node[];
  description?: string;
}

function inputOf(schema: z.core.$ZodType): Node {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" }) as Node;
}

/** A JSON Schema for a file of one spell, a list of spells or a pack, so that an editor can complete it. */
export function jsonSchemaOf({ system, spell, columns, tables }: SystemLayout): Fields {
  const { properties, required = [] } = inputOf(spell);
  const entry: Node = {
    type: "object",
    properties: { ...properties, ...inputOf(ownFields).properties },
    required: required.filter((key) => key !== "id"),
  };

  // Wherever a cell's wording is read, YAML may hold that wording too. Parts come before the wholes that hold them.
  for (const { path, label, hint, options, input } of columns.toReversed()) {
    const keys = path.split(".");
    const key = keys.pop() as string;
    const parent = keys.reduce(
      (node: Node | undefined, step) => node?.properties?.[step]?.items ?? node?.properties?.[step],
      entry,
    )?.properties;
    const node = parent?.[key];
    if (!node) continue;
    const wording: Node[] = options
      ? [{ enum: [...options] }]
      : input === "flag"
        ? []
        : [{ type: "string" }, { type: "number" }];
    if (node.items) wording.push({ type: "array", items: { type: "string" } });
    parent[key] = { description: hint ? `${label}. ${hint}` : label, anyOf: [node, ...wording] };
  }

  const one = { $ref: "#/definitions/spell" };
  const list = { type: "array", items: one };
  const { $schema: _draft, ...table } = (tables ? inputOf(tables.rows) : {}) as Fields;
  const pack = {
    type: "object",
    required: ["spells"],
    properties: {
      id: { type: "string" },
      name: { type: "string" },
      system: { const: system },
      spells: list,
      ...(tables && { tables: { type: "object", additionalProperties: table } }),
    },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Grimoire spells for ${system}`,
    anyOf: [one, list, pack],
    definitions: { spell: entry },
  };
}
