import type { ReactNode } from "react";
import { caller } from "@/api/router";
import { entryPath } from "@/systems/paths";
import { Link } from "@/ui/link";
import { OddsStrip } from "@/ui/odds-strip";
import { TryACast } from "./try-a-cast";

const ID = "aetherfall/force";

/** One spell with its real odds, and a button to try them. */
export async function Showcase(): Promise<ReactNode> {
  const entry = await caller.spells.get({ id: ID });
  const [example] = (await caller.engine.describe({ system: entry.system })).templates;
  const outlook = (await caller.engine.outlooks({ system: entry.system, input: { ...example?.sheet, spells: [ID] } }))[
    ID
  ];
  return (
    <section data-system={entry.system} className="panel stack gap-4">
      <header>
        <p className="eyebrow text-accent">Try a cast · Aetherfall</p>
        <h2 className="mt-1 text-4xl">
          <Link href={entryPath(entry)} className="hover:underline">
            {entry.name}
          </Link>
        </h2>
        <p className="reading leading-snug text-soft">{entry.summary}</p>
      </header>
      {outlook && <OddsStrip bands={outlook.bands} />}
      <TryACast input={{ ...example?.sheet, spell: ID }}>{`Cast it as a ${example?.label.toLowerCase()}`}</TryACast>
    </section>
  );
}
