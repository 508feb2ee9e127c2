import "./print.css";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { usePins } from "@/features/pins/use-pins";
import { readIds } from "@/features/reference/ids";
import { Missing, Opening, useWriteups } from "@/features/reference/use-writeups";
import { ChoiceField, labelled } from "@/ui/fields";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { Cards } from "./cards";
import { Parts, partsOf } from "./parts";

const MOST_PRINTED = 1000;
const LAYOUTS = ["book", "cards"] as const;
const PAPERS = ["A4", "Letter"] as const;

// Three rows of cards leave only 15 mm of a Letter sheet.
const PAGE_RULES = {
  book: "margin: 16mm 15mm; @bottom-center { content: counter(page); font: 9pt serif }",
  cards: "margin: 6mm",
};

function choose(key: string, value: string): void {
  const params = new URLSearchParams(window.location.search);
  params.set(key, value);
  window.history.replaceState(null, "", `?${String(params).replaceAll("%2F", "/").replaceAll("%2C", ",")}`);
}

export default function Print(): ReactNode {
  const params = useSearchParams();
  const pins = usePins();
  const asked = params.has("ids") ? readIds(params) : pins.ids;
  const layout = LAYOUTS.find((known) => known === params.get("layout")) ?? "book";
  const usualPaper = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
  const paper = PAPERS.find((known) => known === params.get("paper")) ?? usualPaper;
  const unread = Object.entries({ layout, paper }).filter(([key, used]) => (params.get(key) ?? used) !== used);
  const { data, error } = useWriteups(asked.slice(0, MOST_PRINTED));
  if (!data) return <Opening error={error} />;

  const count = data.writeups.length;
  return (
    <>
      <style>{`@page { size: ${paper}; ${PAGE_RULES[layout]} }`}</style>
      <div className="stack mb-8 print:hidden">
        <Missing ids={data.missing} />
        {asked.length > MOST_PRINTED && <Notice kind="caution">Only the first {MOST_PRINTED} entries are here.</Notice>}
        {unread.map(([key, used]) => (
          <Notice key={key} kind="caution">
            The {key} in the address could not be read, so this uses {used}.
          </Notice>
        ))}
        {count === 0 ? (
          <p className="reading">
            There is nothing to print yet. Pin some entries, or filter the{" "}
            <Link href="/spells" className="link">
              list of spells
            </Link>{" "}
            and choose Print there.
          </p>
        ) : (
          <div className="flex flex-wrap items-end gap-x-8 gap-y-4">
            <ChoiceField
              label="Layout"
              value={layout}
              options={labelled(LAYOUTS, { book: "Spellbook", cards: "Cards" })}
              onChange={(value) => choose("layout", value)}
            />
            <ChoiceField
              label="Paper"
              value={paper}
              options={labelled(PAPERS)}
              onChange={(value) => choose("paper", value)}
            />
            <button type="button" className="btn btn-primary max-sm:w-full sm:ml-auto" onClick={() => window.print()}>
              Print {count} {count === 1 ? "entry" : "entries"}
            </button>
          </div>
        )}
      </div>
      {layout === "cards" ? (
        <Cards writeups={data.writeups} />
      ) : (
        <div className="print-book empty:hidden">
          {data.writeups.map((writeup) => (
            <article key={writeup.entry.id} data-system={writeup.entry.system}>
              <Parts of={partsOf(writeup)} />
            </article>
          ))}
        </div>
      )}
    </>
  );
}
