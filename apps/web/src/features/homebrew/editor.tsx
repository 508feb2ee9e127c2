import {
  draftsOf,
  entryIn,
  type HomebrewEntry,
  identityOf,
  newPack,
  partsOfId,
  readSpell,
  type SystemLayout,
  type WordedDraft,
  type Written,
  withSpell,
} from "@grimoire/content/homebrew";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { EntryOdds } from "@/features/reference/entry-odds";
import { Live } from "@/features/shell/live";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { Fold } from "@/ui/fields";
import { BasisBadge, Failure, Notice, Waiting } from "@/ui/notices";
import { useDestination } from "./destination";
import { changePack } from "./packs";
import { SpellForm } from "./spell-form";
import { HomebrewStatBlock } from "./stat-block";
import { useDrafts } from "./use-drafts";
import { useShelf } from "./use-homebrew";
import { YamlField } from "./yaml-field";

interface Props {
  layout: SystemLayout;
  start: WordedDraft[];
  /** The entry to write over. Without it the spell is added. */
  editing: HomebrewEntry | undefined;
  packId: string | null;
  storageKey: string;
  children: ReactNode;
}

const Preview = memo(function Preview({ entry }: { entry: HomebrewEntry }): ReactNode {
  return (
    <>
      <header>
        <h2 className="text-3xl">
          {entry.name} <BasisBadge basis="homebrew" />
        </h2>
        <p className="reading mt-1 text-soft">{entry.summary}</p>
      </header>
      <Live fallback={<Waiting />}>
        <HomebrewStatBlock entry={entry} />
      </Live>
      <div className="panel stack gap-4 pt-1.5">
        <Live fallback={<Waiting />}>
          <EntryOdds entry={entry} />
        </Live>
      </div>
    </>
  );
});

export function Editor({ layout, start, editing, packId, storageKey, children }: Props): ReactNode {
  const { system } = layout;
  const { noun } = INFO[system];
  const router = useRouter();
  const { packs } = useShelf();
  const [first] = useState(start);
  const { typed, type, forget } = useDrafts(storageKey);
  const drafts = typed ?? first;
  const suggested =
    partsOfId(editing?.id)?.pack ?? packId ?? packs.find((each) => each.on && each.system === system)?.id;
  const { pack, fields } = useDestination(system, { id: suggested, name: `My ${noun}s` });

  const nameless = !drafts[0]?.cells.name?.trim();
  const reading = useMemo(() => {
    const name = drafts[0]?.cells.name?.trim() || `Unnamed ${noun}`;
    return readSpell(
      layout,
      drafts.map((draft) => ({ ...draft, cells: { ...draft.cells, name } })),
    );
  }, [layout, drafts, noun]);
  // While a field is wrong, the preview shows the spell as it last stood.
  const [sound, setSound] = useState(reading.spell);
  if (reading.spell && reading.spell !== sound) setSound(reading.spell);
  const shown = useDeferredValue(
    useMemo(() => sound && entryIn(newPack(system, "Draft"), "draft", sound), [system, sound]),
  );

  const saving = useMutation({
    networkMode: "always",
    async mutationFn(spell: Written) {
      if (nameless) throw new Error(`Give the ${noun} a name.`);
      const twin = pack.spells.find(
        (entry) => entry.id !== editing?.id && identityOf(layout, entry) === identityOf(layout, spell),
      );
      if (twin) throw new Error(`${pack.name} already has a ${noun} called ${twin.name}.`);
      let path = "/homebrew";
      await changePack(pack.id, (held = pack) => {
        const saved = withSpell(held, spell, editing?.id);
        path = entryPath(saved.entry);
        return saved.pack;
      });
      forget();
      router.push(path);
    },
  });

  function change(next: WordedDraft[] | undefined): void {
    saving.reset();
    type(next);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-10 lg:grid-cols-2">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (reading.spell) saving.mutate(reading.spell);
        }}
      >
        {children}
        <SpellForm layout={layout} drafts={drafts} reading={reading} onChange={change} />
        <Fold title="Every field, as YAML">
          {sound && <YamlField system={system} spell={sound} onChange={(spell) => change(draftsOf(layout, spell))} />}
        </Fold>
        {!editing && fields}
        <div className="sticky bottom-0 grid grid-cols-1 gap-2 border-t border-rule bg-paper py-2.5">
          <div aria-live="polite" className="empty:hidden">
            {reading.faults[0] && (
              <Notice kind="danger">
                {reading.faults[0].field}: {reading.faults[0].message}
              </Notice>
            )}
          </div>
          <Failure of={saving.error} />
          <div className="flex gap-2">
            <button
              type="submit"
              className="btn btn-primary grow"
              disabled={!reading.spell || saving.isPending || saving.isSuccess}
            >
              Save {noun}
            </button>
            <button
              type="button"
              className="btn lg:hidden"
              onClick={() => document.getElementById("preview")?.scrollIntoView()}
            >
              Preview
            </button>
            {typed && (
              <button
                type="button"
                className="btn btn-quiet"
                onClick={() => window.confirm("Discard what you have typed?") && change(undefined)}
              >
                Discard
              </button>
            )}
          </div>
        </div>
      </form>
      <section
        id="preview"
        aria-label="Preview"
        className="stack lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto"
      >
        {shown ? (
          <Preview entry={shown} />
        ) : (
          <p className="text-soft">The stat block and odds appear once every field is sound.</p>
        )}
      </section>
    </div>
  );
}
