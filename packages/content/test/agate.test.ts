import { odds, parse, play } from "@grimoire/engine";
import { SCHOOL_DOMAINS, SCHOOLS, system } from "@grimoire/engine/agate";
import { describe, expect, it } from "vitest";
import { rulebook } from "../src/generated/agate-rules.ts";
import { spellbook } from "../src/generated/agate-spells.ts";
import { profile } from "../src/systems/agate/profile.ts";
import { proveSystem } from "./conformance.ts";

const { entries, tables } = spellbook;
const { procedures, views } = system;
const [sorcerer, mage, witch, student] = system.templates.map(({ sheet }) => parse(system.sheet, sheet).caster);
const entry = (slug) => entries.find((spell) => spell.slug === slug);
const castableBy = (caster) =>
  views.castable.of(parse(views.castable.input, { caster, spells: entries })).filter(({ castable }) => castable);
const outcomeOf = (name, input) => play(procedures[name], { tables, ...input }, { seed: 1 }).outcome;

describe("the Workings", () => {
  it("AG-S4 are at least 72, all ours, each with its own effect, Twist and written safety", () => {
    expect(entries.length).toBeGreaterThanOrEqual(72);
    expect(entries.filter(({ basis, licence }) => basis !== "stand-in" || licence !== "mit")).toEqual([]);
    for (const field of ["effect", "twist", "safety"])
      expect(new Set(entries.flatMap((spell) => spell[field] ?? [])).size).toBe(entries.length);
  });

  it("give each School eight and a cantrip, span Difficulty 0 to 15, and mostly mix Schools", () => {
    for (const school of SCHOOLS) {
      const own = entries.filter((spell) => spell.school === school);
      expect(own.length).toBeGreaterThanOrEqual(8);
      expect(own.map(({ difficulty }) => difficulty)).toContain(0);
    }
    expect(new Set(entries.map(({ difficulty }) => difficulty)).size).toBe(16);
    expect(entries.filter(({ otherSchools }) => otherSchools.length > 0).length).toBeGreaterThan(entries.length / 2);
    for (const line of ["prepared", "charmed", "rite"]) expect(entries.some((spell) => !spell[line])).toBe(true);
  });

  it("AG-S3 the rules give each School the domain that the engine names", () => {
    const reference = rulebook.topics.map(({ markdown }) => markdown.toLowerCase().replaceAll(",", "")).join("\n");
    for (const school of SCHOOLS)
      expect(reference).toMatch(new RegExp(`${school}.*${SCHOOL_DOMAINS[school].replaceAll(",", "")}`));
  });

  it("AG-102 have pools that grow with Difficulty", () => {
    const pools = entries
      .filter(({ pool }) => pool)
      .map(({ slug, difficulty, pool }) => ({
        slug,
        difficulty,
        mean: odds(procedures.rollPool, { pool }).measures.hp.mean,
      }));
    expect(pools.length).toBeGreaterThanOrEqual(18);
    for (const { slug, difficulty, mean } of pools) {
      expect(mean / (difficulty + 1), slug).toBeGreaterThan(0.6);
      expect(mean / (difficulty + 1), slug).toBeLessThan(1.7);
      for (const easier of pools.filter((other) => other.difficulty < difficulty)) {
        const claim = expect(mean, `${slug} against ${easier.slug}`);
        if (difficulty - easier.difficulty >= 3) claim.toBeGreaterThan(easier.mean);
        else claim.toBeGreaterThan(easier.mean * 0.8);
      }
    }
  });

  it("read as a stat block and passages", () => {
    const spell = entry("cinder-lash");
    expect(profile.stats(spell)).toEqual(
      expect.arrayContaining([
        { label: "Schools", text: "Archemancy (primary), Chymancy" },
        { label: "Damage Table", text: "5d6, Hit 4+, Explode 6" },
      ]),
    );
    expect(profile.passages(spell).map(({ label }) => label)).toEqual([
      "Effect",
      "Twist",
      "Written safety",
      "Prepared",
      "Charmed",
    ]);
    for (const each of entries)
      expect(JSON.stringify([profile.stats(each), profile.passages(each)])).not.toMatch(/undefined|\.\./);
  });
});

it("AG-S2 each of the nine Backlash tables has one mishap for every d100 result", () => {
  for (const school of SCHOOLS) {
    const faces = tables[school].flatMap(({ from, to }) =>
      Array.from({ length: to - from + 1 }, (_, step) => from + step),
    );
    expect(faces).toEqual(Array.from({ length: 100 }, (_, step) => step + 1));
  }
});

describe("the templates", () => {
  it("can cast a good share of the list", () => {
    expect(castableBy(sorcerer).length).toBeGreaterThan(entries.length / 2);
    expect(castableBy(witch).length).toBeGreaterThan(entries.length / 3);
  });

  it("the mage's pages are real and castable, and hold every cantrip", () => {
    const ids = mage.pages.map(({ id }) => id);
    expect(
      castableBy(mage)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids.toSorted());
    for (const { id, name } of mage.pages) expect(entries.find((spell) => spell.id === id).name).toBe(name);
    expect(ids).toEqual(
      expect.arrayContaining(entries.filter(({ difficulty }) => difficulty === 0).map(({ id }) => id)),
    );
    expect(castableBy(mage).filter(({ form }) => form === "prepared")).toHaveLength(6);
  });

  it("the witch's Vessel is what sealing that Rite gives", () => {
    const input = {
      caster: { ...witch, vessels: [] },
      spell: entry("keep-till-called"),
      toll: true,
      consent: true,
      degree: "success",
    };
    expect(outcomeOf("seal", input).caster.vessels).toEqual(witch.vessels);
  });
});

const settled = { tables, story: true, sympathy: true, toll: true, consent: true };
const master = {
  skills: { affinity: 9, erudition: 9, lore: 9, linguistics: 9 },
  specialties: Object.fromEntries(SCHOOLS.map((school) => [school, 3])),
};

// Each Working is cast once, by each Method in turn where it has that Method's line.
function castOf(spell, index) {
  const pages = [{ id: spell.id, name: spell.name, prepared: true }];
  const casters = [sorcerer, { ...mage, pages }, spell.charmed || spell.rite ? witch : sorcerer];
  return { ...settled, caster: { ...casters[index % 3], ...master }, spell, tactics: { paySetback: index % 2 === 0 } };
}

const lash = entry("cinder-lash");
const voices = [
  { caster: mage, facet: "dice" },
  { caster: witch, facet: "range" },
];
const forming = { caster: sorcerer, spell: lash, voices };
const formed = outcomeOf("formCircle", forming);
const { caster, circle } = outcomeOf("interval", { ...formed, calls: [{ degree: "triumph" }, { degree: "triumph" }] });
const sustaining = outcomeOf("cast", { caster: sorcerer, spell: entry("snarl"), degree: "success" }).caster;
const sealed = outcomeOf("seal", { ...settled, caster: witch, spell: entry("cats-lick"), degree: "success" }).caster;
const picks = [
  "cats-lick",
  "shoulder-of-wind",
  "half-a-step-early",
  "cinder-lash",
  "skip-the-middle",
  "cutting-remark",
].map((slug) => entry(slug).id);

proveSystem(
  system,
  { entries, rules: rulebook.rules },
  {
    cast: [
      ...entries.map(castOf),
      { caster: sorcerer, spell: lash, tables, metamagic: { dice: 2, range: 1, sacrifice: 1 } },
    ],
    rollPool: [{ pool: lash.pool }],
    spellCheck: [{ caster: sustaining, cause: "round" }],
    letGo: [{ caster: sustaining, slot: "focus" }],
    startBook: [{ caster: student, spells: entries, picks }],
    takeFormulary: [{ caster: mage, school: "filimancy", spells: [entry("snarl")] }],
    copy: [{ caster: mage, spell: entry("forty-winters"), tables }],
    prepare: [{ caster: mage, spell: entry("erratum"), replace: lash.id }],
    wait: [{ caster: mage }],
    seal: [{ ...settled, caster: witch, spell: entry("hedge-of-spite") }],
    release: [{ caster: sealed, vessel: 1 }],
    formCircle: [forming],
    interval: [{ caster, circle, tables }],
    dropOut: [{ caster, circle, tables, member: 1 }],
    finalCast: [{ caster, circle, tables }],
  },
);
