import type { Basis } from "@grimoire/content";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SOURCES } from "@/features/about/sources";
import { PageTitle } from "@/features/shell/page-title";
import { SYSTEMS } from "@/systems/registry";

export const metadata: Metadata = {
  title: "About and sources",
  description: "Where Grimoire's rules and spells come from, what is ours, and whom each game belongs to.",
};

const BASES: Record<Basis, string> = {
  chapter: "Printed in the game's magic chapter.",
  published: "From the game's other material, with its edition named.",
  ruling: "Our decision on a gap or a contradiction. Your table may decide otherwise.",
  "stand-in": "Supplied by us because the game's own is unknown. It is not the game's rule.",
  homebrew: "Your own.",
};

export default function About(): ReactNode {
  return (
    <div className="max-w-3xl">
      <PageTitle title="About Grimoire">
        A free, unofficial spell reference and cast simulator for five tabletop magic systems.
      </PageTitle>
      <div className="rulebook reading">
        <p>
          The odds come from the same code that rolls the dice, by following every way that a cast can go. Where there
          are too many ways to follow, the figures are sampled, and say so. Everything runs in your browser: there are
          no accounts, and your casters and homebrew stay on your device.
        </p>
        <h2 id="basis">Where a rule comes from</h2>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
          {Object.entries(BASES).map(([basis, meaning]) => (
            <div key={basis} className="contents">
              <dt>
                <span data-basis={basis} className="badge">
                  {basis}
                </span>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <h2>The games</h2>
        {SYSTEMS.map(({ id, name }) => (
          <section key={id} data-system={id}>
            <h3>{name}</h3>
            <p>{SOURCES[id].notice}</p>
            <ul className="font-sans text-base empty:hidden">
              {Object.entries(SOURCES[id].credits).map(([what, address]) => (
                <li key={what}>
                  {what}:{" "}
                  <a href={`https://${address}`} rel="noreferrer" className="link wrap-anywhere">
                    {address}
                  </a>
                </li>
              ))}
            </ul>
          </section>
        ))}
        <h2>Licence</h2>
        <p>
          Grimoire's code, its own entries and all of its wording are under the MIT licence. Each game's names and
          figures belong to its owner, and each entry records which applies. The entries and rules were written with a
          language model, and our stand-in spells have not been playtested. The typefaces are Alegreya and Source Sans
          3, under the SIL Open Font License.
        </p>
      </div>
    </div>
  );
}
