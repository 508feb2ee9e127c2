import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Ajv } from "ajv";
import { build } from "esbuild";
import { describe, expect, inject, it } from "vitest";
import { ROOT, run, SYSTEMS, tool, typeErrors } from "./outside.ts";

const app = inject("app");
const packed = join(inject("outside"), "packed here");

function installed(path: string): string {
  return readFileSync(join(app, "node_modules/@grimoire", path), "utf8");
}

function bundle(contents: string) {
  const stdin = { contents, resolveDir: app };
  return build({ stdin, absWorkingDir: app, bundle: true, minify: true, format: "esm", write: false, metafile: true });
}

describe.each(["engine", "content"])("@grimoire/%s", (name) => {
  const tarball = join(
    packed,
    readdirSync(packed).find((file) => file.includes(name)),
  );

  it("passes publint", async () => {
    expect(await run(app, tool("publint"), ["run", tarball, "--strict"])).toContain("All good");
  });

  it("passes arethetypeswrong, as ESM", async () => {
    await expect(run(app, tool("attw"), [tarball, "--profile", "esm-only"])).resolves.toContain("(ESM)");
  });

  it("prints what its README says, from examples that also type-check", async () => {
    const readme = installed(`${name}/README.md`);
    const examples = [...readme.matchAll(/```js\n([^`]*)```\n\n```text\n([^`]*)```/g)];
    expect(examples).toHaveLength(readme.split("```js").length - 1);
    expect(examples.length).toBeGreaterThan(0);
    const files = examples.map((_, at) => `readme-${name}-${at}.js`);
    for (const [at, [, code, printed]] of examples.entries()) {
      writeFileSync(join(app, files[at]), code);
      expect.soft(await run(app, "node", [files[at]])).toBe(printed);
    }
    expect(await typeErrors(app, files)).toBe("");
  });
});

describe.each(SYSTEMS)("%s", (system) => {
  it("bundles, with every runner and zod, to at most 45 kB gzipped", async ({ annotate }) => {
    const { outputFiles } = await bundle(
      `export * as core from "@grimoire/engine"; export * from "@grimoire/engine/${system}";`,
    );
    const bytes = gzipSync(outputFiles[0].contents).length;
    await annotate(`${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(45_000);
  });

  it("loads no other system with its content", async () => {
    const { metafile } = await bundle(`export * from "@grimoire/content/${system}";`);
    const files = Object.keys(metafile.inputs).join("\n");
    expect(SYSTEMS.filter((id) => files.includes(`/${id}`))).toEqual([system]);
    expect(files).not.toContain("glossaries");
  });

  it("ships every entry as JSON, under a schema that demands its source and licence", () => {
    const data = JSON.parse(installed(`content/dist/json/${system}.json`));
    const schema = JSON.parse(installed(`content/dist/json/${data.$schema}`));
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    validate(data);
    expect(validate.errors).toBeNull();

    const sources = readdirSync(join(ROOT, "content", system, system === "agate" ? "workings" : "spells"));
    expect(data.entries.map(({ slug }) => `${slug}.yaml`).sort()).toEqual(sources.sort());
    for (const { licence } of data.entries) expect(data.licences).toHaveProperty(licence);
    for (const field of ["source", "licence"]) {
      expect(validate({ ...data, entries: [{ ...data.entries[0], [field]: undefined }] })).toBe(false);
    }
  });
});

it.each([
  ["engine.play({ seed: 1 }, game.cast)", "procedure: must be one of a system's procedures"],
  ['engine.odds(game.cast, { ...engine.exampleSheet(game.system), spell: "force" })', "spell: "],
  ['engine.exampleSheet(game.system, "bard")', "id: must be one of scholar, wild-caster"],
  ['systems.loadSystem("constructor")', "system: must be one of aetherfall, iron-and-aether"],
  ['content.search({ q: "fire", system: "gurps" })', "system: must be one of aetherfall, iron-and-aether"],
  ['content.search("fire")', 'query: must be like { q: "fire" }'],
  ['spells.search({ q: "fire" })', "query: must be text"],
  ['spells.getSpell("Force")', 'slug: no entry has the slug "Force"'],
])("%s throws an InputError that names the cause", async (call, message) => {
  const code = `
    import * as engine from "@grimoire/engine";
    import * as game from "@grimoire/engine/aetherfall";
    import * as systems from "@grimoire/engine/systems";
    import * as content from "@grimoire/content";
    import * as spells from "@grimoire/content/aetherfall";
    try { await ${call}; } catch (error) { console.log(error instanceof engine.InputError, error.message); }`;
  expect(await run(app, "node", ["--input-type=module", "--eval", code])).toContain(`true ${message}`);
});
