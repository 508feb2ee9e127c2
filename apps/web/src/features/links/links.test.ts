import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { caller } from "@/api/router";
import { packLink, unpackLink } from "./cast-link";
import { chatLine, fingerprint } from "./summary";

async function runOf(system, procedure, input, options) {
  const played = await caller.engine.play({ system, procedure, input, ...options });
  expect(played.status).not.toBe("refused");
  return { title: procedure, procedure, rulesVersion: 1, input, ...played };
}

const force = (answers, name = "Scholar") =>
  runOf("aetherfall", "cast", { caster: { name, target: 55 }, spell: "force", assumeKnown: true }, { answers });
const packed = (text) => deflateSync(text).toString("base64url");
const REFUSED = /^This link cannot be opened: /;

describe("a cast's link", () => {
  it("carries any name and any spell whole", async () => {
    const run = await force([[30]]);
    const property = fc.asyncProperty(fc.string({ unit: "binary" }), fc.jsonValue(), async (name, spell) => {
      const input = JSON.parse(JSON.stringify({ caster: { name }, spell }));
      const link = await unpackLink(await packLink("aetherfall", { ...run, input }));
      expect([link.input, link.answers]).toEqual([input, [[30]]]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("tells one result from another", async () => {
    expect(fingerprint((await force([[30]])).log)).not.toBe(fingerprint((await force([[31]])).log));
  });

  it("opens with a sentence's full stop on its end", async () => {
    expect((await unpackLink(`${await packLink("aetherfall", await force([[30]]))}.`)).answers).toEqual([[30]]);
  });

  it.each([
    ["", "the part after # is missing"],
    ["abc def", "stray “ ” at character 4"],
    ["a".repeat(3_000_000), "longer than 2 MB"],
    [packed("a shopping list"), "something other than a cast"],
    [packed('{"format":2}'), "a newer Grimoire made it"],
    [packed('{"format":1,"system":"chess"}'), "“system” is missing or damaged"],
    [packed(Buffer.alloc(20_000_001)), "unpacks to more than 20 MB"],
  ])("names what is wrong with a broken one (%#)", async (text, why) => {
    await expect(unpackLink(text)).rejects.toThrow(why);
  });

  it("is refused when cut short anywhere", async () => {
    const text = await packLink("aetherfall", await force([[30]]));
    for (let length = 1; length < text.length; length += 7) {
      await expect(unpackLink(text.slice(0, length))).rejects.toThrow("cut short");
    }
  });

  it("never opens as another cast when a character is changed", async () => {
    const text = await packLink("aetherfall", await force([[30]]));
    const whole = await unpackLink(text);
    const property = fc.asyncProperty(fc.nat(text.length - 1), fc.constantFrom(..."aZ09-_%é"), async (at, letter) => {
      const opened = await unpackLink(text.slice(0, at) + letter + text.slice(at + 1)).catch((error) => error);
      if (opened instanceof Error) expect(opened.message).toMatch(REFUSED);
      else expect(opened).toEqual(whole);
    });
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it("refuses any other text in plain words", async () => {
    const junk = fc.oneof(fc.string({ unit: "binary" }), fc.base64String(), fc.json().map(packed));
    await fc.assert(
      fc.asyncProperty(junk, async (text) => {
        await expect(unpackLink(text)).rejects.toThrow(REFUSED);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

describe("the line for chat", () => {
  it("tells who rolled what, and ends in the link", async () => {
    const line = chatLine(await force([[30]]), "https://example.org/replay#x");
    expect(line).toMatch(
      /^Scholar, cast · .*Casting roll \[30\]: .*margin 25, Standard.* https:\/\/example.org\/replay#x$/,
    );
  });

  it("keeps a name from mentioning a channel or becoming markup", async () => {
    const line = chatLine(await force([[30]], "@everyone\n**[a](b)**"), "");
    expect(line).toContain("@\u200beveryone \\*\\*[a]\\(b)\\*\\*");
  });

  it("fits a twelve-caster Circle in 2,000 characters, and keeps how it ended", async () => {
    const member = (name) => ({ name: name.padEnd(60, " of the Nine Schools"), skills: { affinity: 2 } });
    const voices = Array.from({ length: 11 }, (_, at) => ({ caster: member(`Voice ${at}`), facet: "range" }));
    const setUp = { caster: member("Anchor"), spell: "cinder-lash", voices };
    const { outcome } = await runOf("agate", "formCircle", setUp, { seed: 1 });
    for (const seed of [1, 2, 3]) {
      const run = await runOf("agate", "interval", outcome, { seed });
      expect(run.log.map(({ label = "", text }) => label + text).join("").length).toBeGreaterThan(2000);
      for (const link of [`https://example.org/replay#${await packLink("agate", run)}`, "x".repeat(1500), ""]) {
        const line = chatLine(run, link);
        expect(line.length).toBeLessThanOrEqual(2000);
        expect(line).toContain(run.log.at(-1).text.replace(/\.$/, ""));
        expect(line).not.toContain("\n");
      }
    }
  });
});
