import { type Entry, findEntry, loadSpellbook } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { caller } from "@/api/router";
import { writeUp } from "@/api/writeups";
import type { EntryOf } from "@/client/calls";
import type { SystemRoute } from "@/features/shell/system-params";
import { loadPages } from "@/systems/load-pages";
import { INFO, SYSTEMS } from "@/systems/registry";
import { Parts } from "@/ui/figures";
import { OddsStrip } from "@/ui/odds-strip";
import { EntryView } from "./entry-view";

type Route = SystemRoute<{ slug: string }>;

export async function entriesIn(folder: string): Promise<{ system: string; slug: string }[]> {
  const books = await Promise.all(SYSTEMS.filter((info) => info.folder === folder).map(({ id }) => loadSpellbook(id)));
  return books.flatMap(({ entries }) => entries.map(({ system, slug }) => ({ system, slug })));
}

async function entryOf({ params }: Route): Promise<Entry> {
  const { system, slug } = await params;
  return (await findEntry(`${system}/${slug}`)) ?? notFound();
}

export async function entryMetadata(route: Route): Promise<Metadata> {
  const { name, system, summary } = await entryOf(route);
  return { title: `${name} · ${INFO[system].name}`, description: summary };
}

async function ExampleOdds({ entry: { id, system } }: { entry: Entry }): Promise<ReactNode> {
  const [example] = (await caller.engine.describe({ system })).templates;
  const outlook = (await caller.engine.outlooks({ system, input: { ...example?.sheet, spells: [id] } }))[id];
  return (
    outlook && (
      <>
        <h2 className="-mb-2 flex items-baseline gap-2 text-xl leading-11">
          <span className="eyebrow">Odds for</span> {example?.label}
        </h2>
        <Parts parts={outlook.modifiers} />
        <OddsStrip bands={outlook.bands} />
      </>
    )
  );
}

export async function EntryPage(route: Route): Promise<ReactNode> {
  const entry = await entryOf(route);
  const [{ StatBlock }, { kind, related }] = await Promise.all([loadPages(entry.system), writeUp(entry)]);
  return (
    <EntryView entry={entry} kind={kind} related={related} odds={<ExampleOdds entry={entry} />}>
      <StatBlock entry={entry as EntryOf<SystemId>} />
    </EntryView>
  );
}
