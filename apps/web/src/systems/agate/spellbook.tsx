import type { Refusal } from "@grimoire/engine";
import type { Page } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Workbench } from "@/features/simulator/workbench";
import { entryPath, toolPath } from "@/systems/paths";
import { CheckField, Fold, SelectField } from "@/ui/fields";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { byDifficulty } from "./at-hand";
import { Copying } from "./copying";
import { Formulary, StartingBook } from "./inscribing";
import { OtherMethod } from "./other-method";

interface LeafProps {
  page: Page;
  /** Missing when the Working's pack has gone. */
  entry: EntryOf<"agate"> | undefined;
  refusals?: Refusal[] | undefined;
  children?: ReactNode;
}

function Leaf({ page, entry, refusals = [], children }: LeafProps): ReactNode {
  const { sheet, editCaster } = useCaster("agate");
  const strikeOut = (): void =>
    editCaster(`Struck out ${page.name}`, { pages: sheet.caster.pages.filter(({ id }) => id !== page.id) });
  return (
    <li className="flex min-h-14 items-center gap-3 border-t border-rule py-1.5">
      <span className="grid size-8 shrink-0 place-items-center rounded-full border border-rule text-sm font-semibold text-soft">
        <span className="sr-only">Difficulty </span>
        {typeof entry?.difficulty === "number" ? entry.difficulty : "?"}
      </span>
      <div className="mr-auto min-w-0 leading-tight">
        <b className="font-serif text-lg font-semibold">
          {entry ? (
            <Link href={entryPath(entry)} className="hover:text-accent">
              {page.name}
            </Link>
          ) : (
            page.name
          )}
        </b>
        {page.corrupt && (
          <p className="text-sm text-danger">
            Corrupt safety: copy it again. <RuleLink rule="AG-42" />
          </p>
        )}
        <p className="text-sm text-soft">{entry ? refusals[0]?.reason : "No longer among the Workings."}</p>
      </div>
      {entry ? (
        children
      ) : (
        <button type="button" className="btn" onClick={strikeOut}>
          Strike out
        </button>
      )}
    </li>
  );
}

function Pages(): ReactNode {
  const caster = useCaster("agate");
  const { pages } = caster.sheet.caster;
  const entries = useEntries("agate");
  const [outgoing, setOutgoing] = useSetting<string>("pages.outgoing");
  const [story, setStory] = useSetting("pages.story", false);
  const spells = entries.filter(({ id }) => pages.some((page) => page.id === id)).sort(byDifficulty);
  const shelf = useView(caster, "shelf", { spells, story }).data;
  const leaves = pages
    .map((page) => ({ page, entry: spells.find(({ id }) => id === page.id) }))
    .sort((one, other) =>
      one.entry && other.entry ? byDifficulty(one.entry, other.entry) : Number(!one.entry) - Number(!other.entry),
    );
  const prepared = pages.filter((page) => page.prepared);

  return (
    <Loaded query={useView(caster, "sheet", {})}>
      {({ prepared: room, swaps }) => {
        const full = room.used >= room.total;
        const replaced = full ? (prepared.find(({ id }) => id === outgoing) ?? prepared[0]) : undefined;
        return (
          <>
            <section aria-label="Prepared">
              <h2 className="mb-2">Prepared</h2>
              <ul className="grid gap-x-8 sm:grid-cols-2">
                {leaves.map(
                  ({ page, entry }) =>
                    page.prepared && (
                      <Leaf key={page.id} page={page} entry={entry}>
                        {entry && (
                          <Link href={toolPath(entry)} className="btn shrink-0" aria-label={`Cast ${page.name}`}>
                            Cast
                          </Link>
                        )}
                      </Leaf>
                    ),
                )}
              </ul>
              {!full && (
                <p className="border-t border-rule pt-2 text-soft">There is room for {room.total - room.used} more.</p>
              )}
            </section>
            {replaced && (
              <div className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto] sm:gap-5">
                <SelectField
                  label="Swap out"
                  value={replaced.id}
                  options={prepared.map(({ id, name }) => ({ value: id, label: name }))}
                  onChange={setOutgoing}
                />
                <Gauge label="Swaps this Turn" value={swaps.used} max={swaps.total} warn={swaps.used >= swaps.total} />
                <Act system="agate" procedure="wait" options={{}}>
                  Wait a Turn
                </Act>
              </div>
            )}
            <Fold title="The rest of the book" note={String(pages.length - prepared.length)} startOpen>
              <ul aria-label="The rest of the book" className="grid gap-x-8 sm:grid-cols-2">
                {leaves.map(({ page, entry }) => {
                  const refusals = shelf?.find(({ id }) => id === page.id)?.refusals.prepare;
                  return (
                    !page.prepared && (
                      <Leaf key={page.id} page={page} entry={entry} refusals={refusals}>
                        {entry && refusals?.length === 0 && (
                          <div className="max-w-1/2 shrink-0">
                            <Act
                              system="agate"
                              procedure="prepare"
                              options={{ spell: entry, story, replace: replaced?.id }}
                              title={`Prepare ${page.name}`}
                            >
                              {replaced ? "Swap in" : "Prepare"}
                            </Act>
                          </div>
                        )}
                      </Leaf>
                    )
                  );
                })}
              </ul>
              <CheckField label="The Weaver agrees to any story prerequisites" value={story} onChange={setStory} />
            </Fold>
          </>
        );
      }}
    </Loaded>
  );
}

function Book(): ReactNode {
  const { method, spellbook, pages } = useCaster("agate").sheet.caster;
  if (method !== "inscribed") return <OtherMethod method="inscribed">Spellbooks are for mages</OtherMethod>;
  if (spellbook === "none" && pages.length === 0) return <StartingBook />;
  return (
    <>
      <Pages />
      <Copying />
      <Fold title="Take a Formulary">
        <Formulary />
      </Fold>
    </>
  );
}

export function SpellbookTool(): ReactNode {
  return (
    <Workbench system="agate">
      <Book />
    </Workbench>
  );
}
