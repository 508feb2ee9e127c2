import { loadSpellbook } from "@grimoire/content";
import { parse, play } from "@grimoire/engine";
import { system } from "@grimoire/engine/agate";
import { expect, it } from "vitest";
import { applied, newSeat } from "@/features/casters/seat";
import { homecomings, homeOf, sheetOf } from "./homecoming";
import { joined, membersOf } from "./roster";

const spell = (await loadSpellbook("agate")).entries.find(({ slug }) => slug === "thunder-owed");
const sheetFor = (name, strain = 0) => parse(system.sheet, { caster: { name, strain, skills: { affinity: 9 } } });
let serial = 0;
const after = (seat, action) => applied(seat, action, { tab: "one", serial: ++serial, at: serial * 10_000 });
const edited = (seat, patch) =>
  after(seat, {
    kind: "step",
    title: "Edited",
    before: seat.sheet,
    after: { ...seat.sheet, caster: { ...seat.sheet.caster, ...patch } },
  });
const told = (seat, from, to) => homecomings(from, to, [seat]).reduce((so, [, action]) => after(so, action), seat);

function run(sheet, procedure, options = {}) {
  const { outcome } = play(system.procedures[procedure], { ...sheet, ...options }, { seed: "circle" });
  return parse(system.sheet, { ...sheet, ...outcome });
}

const guest = after(newSeat({ id: "guest", system: "agate", sheet: sheetFor("Guest", 5), switches: {} }), {
  kind: "keep",
});

/** A Circle after one interval, in which each Voice had this degree. */
function sung(degree, guestAnchors = false) {
  const others = [[null], [sheetOf(guest).caster, homeOf(guest)]];
  const places = [...(guestAnchors ? others.reverse() : others), [sheetFor("Other").caster]].reduce(
    (so, [caster, home]) => joined(so, caster, home),
    [],
  );
  const formed = run(sheetFor("Host"), "formCircle", { spell, ...membersOf(places, spell, true, "visit") });
  return run(formed, "interval", { calls: [{ degree }, { degree }] });
}

it("adds a Triumph's relief and Renown to what changed meanwhile, when the Circle collapses", () => {
  const during = sung("triumph");
  const busy = edited(guest, { name: "Renamed", strain: 9, renown: 4, feats: ["Steady Hand"] });
  const home = told(busy, during, run(during, "dropOut"));
  expect(home.sheet.caster).toEqual({ ...busy.sheet.caster, strain: 6, renown: 5, minutes: 55 });
  expect(after(home, { kind: "undo", step: home.steps.at(-1) }).sheet).toEqual(busy.sheet);
});

it("gives a saved Anchor the Strain of the final cast", () => {
  const during = sung("success", true);
  expect(told(guest, during, run(during, "finalCast", { degree: "success" })).sheet.caster.strain).toBe(6);
});

it("charges once, however often the end is seen, undone and redone", () => {
  const during = sung("success");
  const ended = run(during, "dropOut");
  const home = told(told(guest, during, ended), during, ended);
  expect(home.sheet.caster.strain).toBe(6);
  expect(told(home, ended, during).sheet).toEqual(guest.sheet);

  const back = told(told(edited(home, { strain: 10 }), ended, during), ended, during);
  expect(back.sheet.caster.strain).toBe(9);
  expect(told(back, during, ended).sheet.caster.strain).toBe(10);
});

it("leaves alone a Circle that goes on, one called off, and another caster with the same id", () => {
  const during = sung("success");
  expect(
    homecomings(during, run(during, "interval", { calls: [{ degree: "success" }, { degree: "success" }] }), [guest]),
  ).toEqual([]);
  expect(homecomings(during, { ...during, circle: null }, [guest])).toEqual([]);
  expect(homecomings(during, run(during, "dropOut"), [{ ...guest, created: 1 }])).toEqual([]);
});
