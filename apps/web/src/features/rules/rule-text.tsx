import { basisOfRule, RULE_MARK } from "@grimoire/content/browse";
import type { ComponentProps, ReactNode } from "react";
import Markdown, { type Components, type ExtraProps } from "react-markdown";
import remarkGfm from "remark-gfm";

type Element = NonNullable<ExtraProps["node"]>;

const MARK = "#mark-";
const BADGED = { published: "published", ruling: "ruling", "stand-in": "stand-in", switch: "house rule" } as Record<
  string,
  string
>;

function Anchor({ href = "", children }: ComponentProps<"a">): ReactNode {
  if (!href.startsWith(MARK)) {
    return (
      <a href={href} className="link">
        {children}
      </a>
    );
  }
  const id = href.slice(MARK.length);
  const basis = basisOfRule(id);
  // A chapter's own rule needs no badge, and shows its id only to someone who followed a link to it.
  if (!BADGED[basis])
    return (
      <span
        id={id}
        className="target:ml-1.5 target:font-sans target:text-xs target:text-soft target:after:content-[attr(id)]"
      />
    );
  return (
    <>
      {" "}
      <a id={id} href={`#${id}`} data-basis={basis} className="badge">
        {BADGED[basis]} {id.slice(3)}
      </a>
    </>
  );
}

function childrenNamed(node: Element | undefined, ...names: string[]): Element[] {
  return (node?.children ?? []).filter(
    (child): child is Element => child.type === "element" && names.includes(child.tagName),
  );
}

function textOf(node: Element): string {
  if (String(node.properties.href).startsWith(MARK)) return "";
  return node.children
    .map((child) => (child.type === "text" ? child.value : child.type === "element" ? textOf(child) : ""))
    .join("");
}

// About as many letters as fit across a small phone.
const NARROW = 34;

/** Marks tables too wide for a phone to be stacked, and gives each cell its column's heading to show there. */
function stackWideTables(): (tree: Element) => void {
  return (tree) => {
    for (const table of childrenNamed(tree, "table")) {
      const rows = childrenNamed(table, "thead", "tbody").flatMap((part) =>
        childrenNamed(part, "tr").map((row) => childrenNamed(row, "th", "td")),
      );
      const headings = (rows[0] ?? []).map(textOf);
      const width = headings.reduce((sum, _, column) => {
        const cells = rows.map((row) => (row[column] ? textOf(row[column]) : ""));
        const longestWord = Math.max(...cells.flatMap((cell) => cell.split(/\s+/).map((word) => word.length)));
        return sum + 2 + Math.max(longestWord, ...cells.map((cell) => cell.length / 4));
      }, 0);
      const stacks = headings.length > 2 && width > NARROW;
      table.properties.className = stacks ? ["sheet-table", "stacks"] : ["sheet-table"];
      for (const row of stacks ? rows.slice(1) : []) {
        for (const [column, cell] of row.entries()) cell.properties.dataLabel = headings[column];
      }
    }
  };
}

const components: Components = { a: Anchor, h2: "h3", h3: "h4" };

/** One topic of a rules reference, with each rule's mark turned into its anchor. */
export function RuleText({ markdown }: { markdown: string }): ReactNode {
  return (
    <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[stackWideTables]} components={components}>
      {markdown.replace(RULE_MARK, `[$1](${MARK}$1)`)}
    </Markdown>
  );
}
