import type { Term } from "@grimoire/content";
import { byName, glossaries } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { INFO, SYSTEMS } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { RuleLink } from "@/ui/rule-link";
import { MarkTerm } from "./mark-term";
import { namesakesOf } from "./terms";

function Definition({ system, term }: { system: SystemId; term: Term }): ReactNode {
  const namesakes = namesakesOf(system, term);
  return (
    <div
      id={`${system}-${term.slug}`}
      tabIndex={-1}
      className="-mx-2 grid scroll-mt-[25vh] break-inside-avoid gap-x-6 rounded-md px-2 py-2.5 outline-none target:bg-accent/10 focus:bg-accent/10 sm:grid-cols-[11rem_minmax(0,1fr)]"
    >
      <dt className="font-serif text-xl font-semibold">{term.term}</dt>
      <dd>
        <p className="reading">
          {term.definition} <span className="font-sans">{term.rule && <RuleLink rule={term.rule} />}</span>
        </p>
        {namesakes.length > 0 && (
          <p className="flex flex-wrap items-baseline gap-x-3 text-sm text-soft">
            Means something else in
            {namesakes.map((other) => (
              <a
                key={other.system + other.term.slug}
                href={`#${other.system}-${other.term.slug}`}
                data-system={other.system}
                className="link py-1"
              >
                {INFO[other.system].name}
              </a>
            ))}
          </p>
        )}
      </dd>
    </div>
  );
}

export function Glossary(): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-16 gap-y-6 lg:grid-cols-[12rem_minmax(0,50rem)]">
      <nav aria-label="Games" className="flex flex-wrap gap-x-5 lg:sticky lg:top-6 lg:mt-6 lg:flex-col print:hidden">
        {SYSTEMS.map(({ id, name }) => (
          <a key={id} href={`#${id}`} data-system={id} className="py-1.5 font-semibold text-accent hover:underline">
            {name}
          </a>
        ))}
      </nav>
      <MarkTerm />
      <div className="stack gap-10">
        {SYSTEMS.map(({ id, name, emblem }) => (
          <section key={id} data-system={id} aria-labelledby={id} className="border-t border-rule pt-6">
            <h2 id={id} className="mb-3 flex items-center gap-3 text-3xl text-accent">
              <Glyph path={emblem} className="size-8" />
              {name}
            </h2>
            <dl>
              {glossaries[id]
                .toSorted((a, b) => byName(a.term, b.term))
                .map((term) => (
                  <Definition key={term.slug} system={id} term={term} />
                ))}
            </dl>
          </section>
        ))}
      </div>
    </div>
  );
}
