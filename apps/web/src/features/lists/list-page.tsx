import { loadListing, type Row } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { caller } from "@/api/router";
import { type SystemRoute, systemOf } from "@/features/shell/system-params";
import { entryPath } from "@/systems/paths";
import { INFO, SYSTEMS } from "@/systems/registry";
import { plural } from "@/ui/format";
import { Link } from "@/ui/link";
import { columnsOf, type ListOdds, PAGE, tableColumns } from "./columns";
import { FilterField } from "./filter-field";
import { LiveList } from "./live-list";
import { EntryTable } from "./table";
import "./lists.css";

export function systemsWith(folder: string): { system: string }[] {
  return SYSTEMS.filter((info) => info.folder === folder).map(({ id }) => ({ system: id }));
}

export async function listMetadata(route: SystemRoute): Promise<Metadata> {
  const { name, noun } = await systemOf(route);
  return {
    title: `${name} ${noun}s`,
    description: `Every ${name} ${noun}, to search, filter and sort by your own caster's odds.`,
  };
}

async function exampleOdds(rows: Row[]): Promise<ListOdds> {
  const odds: ListOdds = {};
  for (const system of new Set(rows.map((row) => row.system))) {
    const { templates, outlookLabels } = await caller.engine.describe({ system });
    const spells = rows.filter((row) => row.system === system).map(({ id }) => id);
    const outlooks = await caller.engine.outlooks({ system, input: { ...templates[0]?.sheet, spells } });
    odds[system] = { labels: outlookLabels, outlooks };
  }
  return odds;
}

/** The list as it is built ahead: its first rows with the example casters' odds, and the rest for readers with no JavaScript. */
async function StillList({ system }: { system: SystemId | undefined }): Promise<ReactNode> {
  const listing = await loadListing({ system });
  const first = listing.rows.slice(0, PAGE);
  const noun = system ? INFO[system].noun : "spell";
  return (
    <div className="list-frame">
      <div className="noscript:hidden">
        <FilterField system={system} />
      </div>
      <aside className="max-lg:hidden noscript:hidden" aria-hidden />
      <div>
        <p className="list-casters eyebrow flex items-center">
          Odds for the example caster{!system && " of each game"}
        </p>
        <p className="list-bar font-semibold">{plural(listing.rows.length, noun)}</p>
        <EntryTable
          rows={first}
          columns={tableColumns(columnsOf(listing, system), "")}
          system={system}
          odds={await exampleOdds(first)}
        />
        <noscript>
          <ul className="list-rest">
            {listing.rows.slice(PAGE).map((row) => (
              <li key={row.id}>
                <Link href={entryPath(row)}>{row.name}</Link> <small>{system ? row.kind : INFO[row.system].name}</small>
                {system && <p>{row.summary}</p>}
              </li>
            ))}
          </ul>
        </noscript>
      </div>
    </div>
  );
}

export function ListPage({ title, system }: { title: string; system?: SystemId }): ReactNode {
  return (
    <>
      <h1 className="mt-4 mb-3 sm:mt-8 sm:mb-5">{title}</h1>
      <LiveList system={system} fallback={<StillList system={system} />} />
    </>
  );
}

export async function SystemListPage(route: SystemRoute): Promise<ReactNode> {
  const { id, name, noun } = await systemOf(route);
  return <ListPage title={`${name} ${noun}s`} system={id} />;
}
