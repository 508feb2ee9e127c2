import { findEntry } from "@grimoire/content";
import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { expect, it } from "vitest";
import { writeUp } from "@/api/writeups";
import { markdownOf } from "./markdown";

const force = await writeUp(await findEntry("aetherfall/force"));

it("writes the name, stats, wording and source", () => {
  const lines = markdownOf(force).split("\n");
  expect(lines[0]).toBe("## Force");
  expect(lines).toContain("- **Exhaustion:** 2 / 4 / 6 / 10 EP");
  expect(lines).toContain("**Weak:** The target takes 1d4 damage, and staggers or is pushed back a step.");
  expect(lines.at(-2)).toBe("*Published: Aetherfall: The Grimoire, Playtest draft, April 2026*");
});

it("lets nothing in a user's wording become markup", () => {
  const marks = fc.constantFrom(..."*_`#>|~-+=\\\n ", "    ", "1. ", "[a](b)", "![a](b)", "<b>", "---", "&lt;", "word");
  const property = fc.property(fc.array(marks), (some) => {
    const text = `a${some.join("")}`;
    const markdown = markdownOf({ ...force, stats: [], passages: [{ label: "Effect", text }] });
    const html = renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, markdown));
    const tags = [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag).filter((tag) => tag !== "br");
    expect(tags).toEqual(["h2", "p", "em", "p", "p", "strong", "p", "em"]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
