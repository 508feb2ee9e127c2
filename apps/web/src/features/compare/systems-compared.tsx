import { basisOfRule } from "@grimoire/content/browse";
import type { ReactNode } from "react";
import { SYSTEMS } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { RuleLink } from "@/ui/rule-link";
import { QUESTIONS } from "./five-systems";

export function SystemsCompared(): ReactNode {
  return QUESTIONS.map(({ topic, question, answers }) => (
    <section key={topic} aria-label={topic} className="mt-10 break-inside-avoid border-t border-rule pt-6">
      <header className="flex flex-wrap items-baseline gap-x-4">
        <h2 className="text-3xl">{topic}</h2>
        <p className="reading text-soft">{question}</p>
      </header>
      <dl className="mt-5 grid grid-cols-1 gap-x-7 gap-y-5 sm:grid-cols-2 lg:grid-cols-5">
        {SYSTEMS.map(({ id, name, emblem }) => (
          <div key={id} data-system={id}>
            <dt>
              <Link href={`/${id}`} className="eyebrow inline-flex items-center gap-1.5 py-1 text-accent">
                <Glyph path={emblem} />
                {name}
              </Link>
            </dt>
            <dd>
              <b className="block font-serif text-xl leading-tight font-semibold">{answers[id].gist}</b>
              <p className="mt-1 leading-snug">{answers[id].detail}</p>
              <p className="flex flex-wrap gap-x-3 text-xs text-soft *:py-1">
                {answers[id].rules.map((rule) => (
                  <RuleLink key={rule} rule={rule}>
                    {basisOfRule(rule) === "chapter" ? rule : `${basisOfRule(rule)} ${rule}`}
                  </RuleLink>
                ))}
              </p>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  ));
}
