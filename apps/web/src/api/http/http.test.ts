import { loadSystem, SYSTEM_IDS } from "@grimoire/engine/systems";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { allowance } from "./allowance";
import { openApiDocument } from "./openapi";
import { handleRest } from "./rest";
import { handleRpc } from "./rpc";

// A busy test machine must not run out the clock. The clock has a test of its own.
vi.mock("./limits", async (original) => ({ HTTP_LIMITS: { ...(await original()).HTTP_LIMITS, milliseconds: 20_000 } }));

async function rest(path, body?) {
  const init =
    body === undefined ? {} : { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const request = new Request(`http://localhost/api/v1${path}`, init);
  const response = await handleRest(request, new URL(request.url).pathname.split("/").slice(3));
  return { status: response.status, headers: response.headers, body: await response.json() };
}

const input = { spell: "aetherfall/force", caster: { target: 55 }, assumeKnown: true };

describe("REST", () => {
  it("serves search, entries and rules to any origin, cacheably", async () => {
    const found = await rest("/search?q=force&system=aetherfall&limit=1");
    expect(found.body.items).toEqual([expect.objectContaining({ id: "aetherfall/force", name: "Force" })]);
    expect(found.headers.get("access-control-allow-origin")).toBe("*");
    expect(found.headers.get("cache-control")).toContain("public");
    expect((await rest("/aetherfall/entries")).body.entries).toHaveLength(38);
    expect((await rest("/aetherfall/entries/force")).body.exhaustion.spectacular).toBe(10);
    expect((await rest("/aetherfall/rules/af-r6")).body.basis).toBe("ruling");
    expect((await rest("/systems")).body.map(({ id }) => id)).toEqual(SYSTEM_IDS);
  });

  it("plays, pauses, and gives odds", async () => {
    const paused = await rest("/aetherfall/cast/play", { input, answers: [[30]] });
    expect(paused.body.question.options.map(({ value }) => value)).toEqual(["keep", "weak", "push"]);
    expect(paused.headers.get("cache-control")).toBeNull();
    expect(
      (await rest("/aetherfall/cast/play", { input, answers: [[30], "push"], seed: 1 })).body.outcome.exhaustion,
    ).toBe(8);
    expect((await rest("/aetherfall/cast/odds", { input })).body.measures.result.chances.misfire).toBeCloseTo(0.45, 12);
    expect(
      (await rest("/aetherfall/cast/simulate", { input, trials: 50_000, seed: 1 })).body.measures.result.chances
        .misfire,
    ).toBeCloseTo(0.45, 1);
  });

  it.each([
    ["/search?limit=abc", undefined, 400, "limit"],
    ["/search?system=chess", undefined, 400, "system: must be one of"],
    ["/aetherfall/entries/nope", undefined, 404, "id: there is no"],
    ["/aetherfall/cast/odds", undefined, 405, "must be POST"],
    ["/nowhere", undefined, 404, "no such endpoint"],
    ["/aetherfall/cast/odds", "{", 400, "body: must be JSON"],
    ["/aetherfall/cast/odds", "null", 400, "body: must be an object"],
    ["/aetherfall/cast/odds", {}, 400, "input"],
    ["/aetherfall/constructor/odds", { input }, 400, "procedure: must be one of"],
    [
      "/aetherfall/cast/odds",
      { input: { ...input, caster: { target: "abc" } } },
      400,
      "caster.target: must be a whole number",
    ],
    ["/aetherfall/cast/odds", { input: { ...input, spell: "nope" } }, 400, 'spell: there is no "nope"'],
    ["/aetherfall/cast/play", { input, answers: [[101]] }, 400, "answers.0"],
    ["/aetherfall/cast/simulate", { input, seed: 1, trials: 1e9 }, 400, "trials"],
    ["/aetherfall/cast/play", { input, padding: "x".repeat(300_000) }, 413, "at most 256 kB"],
  ])("names what is wrong with %s (%#)", async (path, body, status, message) => {
    const response = await rest(path, body);
    expect(response.status).toBe(status);
    expect(response.body.error.message).toContain(message);
    expect(JSON.stringify(response.body)).not.toMatch(/stack|node_modules/);
  });

  it.each(SYSTEM_IDS)("never fails on %s, whatever is put in a field", async (id) => {
    const { procedures, views, series, templates } = await loadSystem(id);
    const { entries } = (await rest(`/${id}/entries`)).body;
    const calls = [
      ...Object.entries(procedures).flatMap(([name, { input }]) =>
        ["play", "odds"].map((action) => [`${name}/${action}`, input]),
      ),
      ...Object.entries(views).map(([name, { input }]) => [`views/${name}`, input]),
      ...Object.entries(series).map(([name, { procedure }]) => [`series/${name}`, procedure.input]),
    ];
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -3, max: 40 }), fc.boolean());
    const property = fc.asyncProperty(
      fc.nat(),
      fc.nat(),
      fc.nat(),
      fc.array(fc.tuple(fc.nat(), value), { maxLength: 2 }),
      async (call, template, spell, changes) => {
        const [path, schema] = calls[call % calls.length];
        const keys = Object.keys(schema.shape);
        const changed = Object.fromEntries(changes.map(([key, put]) => [keys[key % keys.length], put]));
        const given = {
          ...templates[template % templates.length].sheet,
          spell: entries[spell % entries.length].id,
          ...changed,
        };
        expect([200, 400], path).toContain((await rest(`/${id}/${path}`, { input: given, seed: 1, casts: 3 })).status);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 400 });
  });
});

describe("tRPC", () => {
  const rpc = (path, init?) => handleRpc(new Request(`http://localhost/api/trpc/${path}`, init));

  it("searches with plain JSON", async () => {
    const response = await rpc(`spells.search?input=${encodeURIComponent('{"system":"aetherfall","limit":2}')}`);
    const { total, items } = (await response.json()).result.data;
    expect([total, items.length]).toEqual([38, 2]);
    expect(response.headers.get("cache-control")).toContain("public");
  });

  it("refuses a long batch, a large body and bad JSON", async () => {
    expect((await rpc(`${Array(11).fill("spells.search")}?batch=1`)).status).toBe(400);
    const post = (body) =>
      rpc("engine.odds", { method: "POST", body, headers: { "content-type": "application/json" } });
    expect((await post("x".repeat(300_000))).status).toBe(413);
    expect((await post("{")).status).toBe(400);
    expect((await rpc("spells.search?input={")).status).toBe(400);
  });
});

it("stops rules that outrun a request's time, and runs no more for it", () => {
  const { timed } = allowance(30);
  expect(() =>
    timed(() => {
      for (;;);
    }),
  ).toThrow("input: this needs more than");
  expect(() => timed(() => 1)).toThrow("input: this needs more than");
});

it("describes play and odds for every procedure, with no dead reference", async () => {
  const document = await openApiDocument("/api/v1");
  for (const id of SYSTEM_IDS) {
    for (const name of Object.keys((await loadSystem(id)).procedures)) {
      expect(Object.keys(document.paths)).toEqual(
        expect.arrayContaining([`/${id}/${name}/play`, `/${id}/${name}/odds`]),
      );
    }
  }
  const referred = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)].map(([, target]) =>
    target.replace("#/components/schemas/", ""),
  );
  expect(referred.filter((name) => !(name in document.components.schemas))).toEqual([]);
  const ids = Object.values(document.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  expect(new Set(ids).size).toBe(ids.length);
});
