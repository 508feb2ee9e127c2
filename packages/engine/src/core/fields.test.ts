import { expect, it } from "vitest";
import * as z from "zod/mini";
import { defaulted, whole } from "./fields.ts";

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
