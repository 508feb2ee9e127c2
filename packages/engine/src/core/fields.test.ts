import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod/mini";
import { defaulted, passing, someOf, text, whole } from "./fields.ts";

const inner = defaulted(z.object({ dice: z._default(z.array(z.string()), []), note: z.optional(z.string()) }));
const outer = defaulted(z.object({ rank: z._default(whole(0, 5), 2), inner }));

it("a group that is left out takes each field's default, as an empty one does", () => {
  expect(outer.parse(undefined)).toStrictEqual({ rank: 2, inner: { dice: [] } });
  expect(outer.parse({ inner: {} })).toStrictEqual({ rank: 2, inner: { dice: [] } });
});

it("no two results share a default", () => {
  outer.parse(undefined).inner.dice.push("1d6");
  expect(outer.parse(undefined).inner.dice).toEqual([]);
});

it("a group that is given is validated", () => {
  expect(() => outer.parse({ rank: 6 })).toThrow("from 0 to 5");
});

const anyValue = fc.oneof(
  fc.integer({ min: -3, max: 8 }),
  fc.constantFrom(1.5, -0, Number.NaN, Number.POSITIVE_INFINITY, "2", new Array(1)),
  fc.string({ unit: fc.constantFrom("a", " ", "\n", "🎲"), maxLength: 5 }),
  fc.array(fc.constantFrom("a", "b", "c", undefined), { maxLength: 3 }),
  fc.anything(),
);

it.each([
  ["whole", whole(-1, 5), z.int().check(z.gte(-1), z.lte(5))],
  ["text", text(3), z.string().check(z.trim(), z.minLength(1), z.maxLength(3))],
  ["someOf", someOf(["a", "b"]), z.array(z.enum(["a", "b"])).check(z.maxLength(2))],
  [
    "passing",
    passing(z.array(z.string()), ({ length }) => length <= 2, z.maxLength(2)),
    z.array(z.string()).check(z.maxLength(2)),
  ],
])("%s takes and gives what plain zod does", (_, field, plain) => {
  fc.assert(
    fc.property(anyValue, (value) => {
      expect(z.object({ value: field }).safeParse({ value }).data?.value).toEqual(plain.safeParse(value).data);
    }),
    { seed: 5, numRuns: 1000 },
  );
  expect(z.toJSONSchema(field)).toEqual(z.toJSONSchema(plain));
});

it("a check added to a field still runs", () => {
  expect(whole(0, 5).check(z.gte(3)).safeParse(2).success).toBe(false);
});
