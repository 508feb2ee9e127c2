export type Schema = Record<string, unknown>;

export const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

const text = { type: "string" };
const figure = { type: "number" };
const list = (items: Schema): Schema => ({ type: "array", items });
const having = (properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: "object",
  properties,
  required,
});
const status = (...values: string[]): Schema => ({ enum: values });
const method = { method: status("exact", "sampled"), trials: figure, error: figure };
const identity = { id: text, name: text, system: text, summary: text, basis: text };

/** The shapes of responses. The engine's types give each procedure's own outcome and preview. */
export const RESPONSES: Record<string, Schema> = {
  Error: having(
    {
      error: having(
        { code: text, message: text, problems: list(having({ field: text, message: text })) },
        "code",
        "message",
      ),
    },
    "error",
  ),
  Refused: having(
    { status: status("refused"), refusals: list(having({ reason: text, rule: text }, "reason", "rule")) },
    "status",
    "refusals",
  ),
  Entry: having({ ...identity, slug: text, licence: text, source: having({ title: text }) }, "id", "name", "system"),
  Found: having({ total: figure, items: list(having(identity, "id", "name", "system")) }, "total", "items"),
  Rule: having({ id: text, basis: text, topic: text, text }, "id", "text"),
  Played: having(
    {
      status: status("paused", "done"),
      answers: list({ oneOf: [list(figure), text] }),
      log: list(having({ kind: status("roll", "choice", "note"), text, rule: text }, "kind", "text")),
      question: having({
        kind: status("dice", "choice"),
        label: text,
        sides: list(figure),
        options: list(having({ value: text, label: text })),
      }),
      outcome: { type: "object" },
    },
    "status",
    "answers",
    "log",
  ),
  Odds: having(
    {
      status: status("done"),
      ...method,
      measures: {
        type: "object",
        additionalProperties: having(
          {
            kind: status("chance", "amount", "category"),
            label: text,
            chance: figure,
            mean: figure,
            spread: list(having({ value: figure, chance: figure })),
            chances: { type: "object", additionalProperties: figure },
          },
          "kind",
          "label",
        ),
      },
    },
    "status",
    "method",
    "measures",
  ),
  Forecast: having(
    {
      status: status("done"),
      ...method,
      meanCasts: figure,
      steps: list(having({ cast: figure, ended: figure, risks: { type: "object" } })),
    },
    "status",
    "steps",
  ),
};
