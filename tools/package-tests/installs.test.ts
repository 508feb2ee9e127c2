import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { newApp, ROOT, run, SYSTEMS, typeErrors } from "./outside.ts";

const PACKAGES = ["engine", "content"];
const outside = inject("outside");
const repository = join(outside, "repository");
const address = `git+${pathToFileURL(repository)}`;

// Git installs only what is committed, so the working tree is committed to a repository of its own.
beforeAll(async () => {
  const files = await run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(repository, "git", ["init", "-q"]);
  await run(repository, "git", ["add", "."]);
  await run(repository, "git", [...author, "commit", "-qm", "Snapshot"]);
});

async function withNpmFromGit() {
  const app = newApp(join(outside, "npm-git"));
  await run(app, "npm", ["install", "--no-audit", "--no-fund", address]);
  for (const file of ["tour.js", "types.ts"].map((name) => join(app, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("@grimoire/", "grimoire/"));
  }
  return app;
}

async function withPnpmFromGit() {
  const app = newApp(join(outside, "pnpm-git"));
  // Packing has fetched the pinned pnpm.
  const scope = join(ROOT, "tools/pnpm/node_modules/@pnpm");
  const pinned = join(
    scope,
    readdirSync(scope).find((name) => name.startsWith("exe.")),
  );
  const paths = PACKAGES.map((name) => `${address}#path:packages/${name}`);
  const commit = (await run(repository, "git", ["rev-parse", "HEAD"])).trim();
  const allowed = PACKAGES.map((name) => `  "@grimoire/${name}@${address}#${commit}&path:packages/${name}": true\n`);
  writeFileSync(join(app, "pnpm-workspace.yaml"), `allowBuilds:\n${allowed.join("")}`);
  await run(app, join(pinned, "pnpm"), ["add", ...paths], { PATH: pinned + delimiter + process.env.PATH });
  return app;
}

describe.each([
  ["the tarballs, with npm", async () => inject("app"), "@grimoire", ["@grimoire/engine", "@grimoire/content"]],
  ["the repository, with npm", withNpmFromGit, "grimoire", ["grimoire"]],
  ["each package's path, with pnpm", withPnpmFromGit, "@grimoire", ["@grimoire/engine", "@grimoire/content"]],
])("installing %s", (_, install, scope, installed) => {
  let app: string;
  const evaluate = (code: string) => run(app, "node", ["--input-type=module", "--eval", code]);
  beforeAll(async () => {
    app = await install();
  });

  it("finds a spell, casts it and gives its odds, in every system", async () => {
    const tour = JSON.parse(await evaluate('console.log(JSON.stringify((await import("./tour.js")).tour))'));
    expect(SYSTEMS.map((id) => tour[id].found)).toEqual([
      "aetherfall/force",
      "iron-and-aether/fireball",
      "agate/cinder-lash",
      "niyala/control-fire",
      "earthdawn/mind-dagger",
    ]);
    for (const id of SYSTEMS) {
      expect(
        tour[id].casts.map(({ status }) => status),
        id,
      ).toEqual(Array(5).fill("done"));
      expect(tour[id].odds, id).toMatchObject({ status: "done", method: "exact" });
    }
    // Skill 2 at PW +2 is a target of 12 × 2 + 30 = 54, which 46 faces of the d100 miss.
    expect(tour.aetherfall.odds.measures.result.chances.misfire).toBeCloseTo(0.46, 12);
  });

  it("offers every subpath that the packages declare", async () => {
    const imports = PACKAGES.flatMap((name) => {
      const { exports } = JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
      return Object.keys(exports)
        .filter((path) => path !== "./package.json")
        .map((path) => `${scope}/${name}${path.slice(1).replace("*", "agate.json")}`)
        .map((path) => `import "${path}"${path.endsWith(".json") ? ' with { type: "json" }' : ""};`);
    });
    const search = `(await import("${scope}/content")).search({ q: "mind dagger" })`;
    expect(await evaluate(`${imports.join("")} console.log((await ${search}).items[0].id)`)).toBe(
      "earthdawn/mind-dagger\n",
    );
  });

  it("makes a wrong argument a type error", async () => {
    expect(await typeErrors(app, ["types.ts"])).toBe("");
  });

  it("brings the command line", async () => {
    const sample = join(ROOT, "packages/content/test/homebrew/aetherfall-homebrew.csv");
    const args = ["import", sample, "--system", "aetherfall"];
    const pack = JSON.parse(await run(app, join(app, "node_modules/.bin/grimoire-content"), args));
    expect(pack.spells).toHaveLength(4);
  });

  it("brings the licence and the notice", () => {
    for (const name of installed) {
      for (const file of ["LICENSE", "NOTICE"]) {
        expect(readFileSync(join(app, "node_modules", name, file), "utf8")).toBe(
          readFileSync(join(ROOT, file), "utf8"),
        );
      }
    }
  });
});

it("gives the root, which npm installs from git, the dependencies of both packages", () => {
  const [root, engine, content] = [".", "packages/engine", "packages/content"].map(
    (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")).dependencies,
  );
  expect(root).toEqual({ ...engine, ...content });
});
