import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { merge } from "./merge";
import { applied, newSeat } from "./seat";

const sheet = (fields = {}) => ({ caster: { name: "Scholar", ep: 30, xp: 5, spells: [{ id: "force" }], ...fields } });
const fresh = () => newSeat({ id: "a", system: "aetherfall", sheet: sheet(), switches: {} });
const edit = (title, fields, from = {}) => ({
  kind: "step",
  title,
  before: sheet(from),
  after: sheet({ ...from, ...fields }),
});
const cast = (fields, from = {}) => ({ ...edit("Cast", fields, from), run: { title: "Cast" } });

let serial = 0;
const act = (seat, action, { tab = "one", at = ++serial * 10_000 } = {}) =>
  applied(seat, action, { tab, serial: ++serial, at });
const both = (first, second) => act(act(fresh(), first), second, { tab: "two" });

describe("two tabs that change one caster from the same sheet", () => {
  it("keep changes to different fields", () => {
    expect(both(edit("EP", { ep: 12 }), edit("XP", { xp: 9 })).sheet).toEqual(sheet({ ep: 12, xp: 9 }));
  });

  it("pay for both casts, even when the two cost the same", () => {
    expect(both(cast({ ep: 26 }), cast({ ep: 26 })).sheet.caster.ep).toBe(22);
    expect(both(cast({ ep: 10 }), cast({ ep: 5 })).sheet.caster.ep).toBe(0);
  });

  it("keep what each added to a list, and drop what either took out", () => {
    const merged = both(
      edit("Book", { spells: [{ id: "force" }, { id: "mend" }] }),
      edit("Book", { spells: [{ id: "scry" }] }),
    );
    expect(merged.sheet.caster.spells).toEqual([{ id: "mend" }, { id: "scry" }]);
  });

  it("fill different slots, and never blend two spells in one", () => {
    const [a, b] = [
      { id: "a", threads: 1 },
      { id: "b", rank: 2 },
    ];
    expect(merge([null, null], [a, null], [null, b], true)).toEqual([a, b]);
    expect(merge([{ id: "c" }], [a], [b], true)).toEqual([a]);
  });

  it("leave the earlier of two typed values one undo away", () => {
    const seat = both(edit("EP", { ep: 12 }), edit("EP", { ep: 20 }));
    expect(seat.sheet.caster.ep).toBe(20);
    expect(act(seat, { kind: "undo", step: seat.steps[1] }).sheet.caster.ep).toBe(12);
  });

  it("undo only their own step when the other has moved on", () => {
    const seat = both(cast({ ep: 26 }), cast({ ep: 23 }));
    const undone = act(seat, { kind: "undo", step: seat.steps[0] });
    expect(undone.sheet.caster.ep).toBe(23);
    expect(undone.steps.map(({ title }) => title)).toEqual(["Cast", "Cast", "Undid: Cast"]);
  });

  it("undo a step once when both ask", () => {
    const seat = act(act(fresh(), cast({ ep: 26 })), cast({ ep: 20 }, { ep: 26 }));
    const undo = { kind: "undo", step: seat.steps[1] };
    expect(act(act(seat, undo), undo, { tab: "two" }).sheet.caster.ep).toBe(26);
  });
});

describe("a history", () => {
  it("takes a change once, however often it is handed in", () => {
    const stamp = { tab: "one", serial: 1, at: 1 };
    const once = applied(fresh(), cast({ ep: 26 }), stamp);
    expect(applied(once, cast({ ep: 26 }), stamp)).toEqual(once);
  });

  it("makes one step of quick edits to one field", () => {
    const typed = act(act(fresh(), edit("EP", { ep: 1 }), { at: 1000 }), edit("EP", { ep: 12 }, { ep: 1 }), {
      at: 1400,
    });
    expect(typed.steps).toMatchObject([{ before: sheet(), after: sheet({ ep: 12 }) }]);
  });

  it("keeps a paused cast through an edit by hand", () => {
    const pending = { title: "Cast" };
    expect(act(act(fresh(), { kind: "pause", pending }), edit("XP", { xp: 9 })).pending).toBe(pending);
  });

  it("undoes and redoes as a pair of stacks would", () => {
    const moves = fc.array(fc.oneof(fc.nat(99), fc.constantFrom("undo", "redo")), { maxLength: 40 });
    const property = fc.property(moves, (all) => {
      let seat = fresh();
      const past = [30];
      let future = [];
      for (const move of all) {
        const step = seat.steps[move === "undo" ? seat.done - 1 : seat.done];
        if (typeof move === "number") seat = act(seat, edit("EP", { ep: move }, seat.sheet.caster));
        else if (step) seat = act(seat, { kind: move, step });

        if (typeof move === "number") future = past.push(move) && [];
        else if (move === "undo" && past.length > 1) future.push(past.pop());
        else if (move === "redo" && future.length > 0) past.push(future.pop());
        expect([seat.sheet.caster.ep, seat.length - seat.done]).toEqual([past.at(-1), future.length]);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
