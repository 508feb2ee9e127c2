import type { Entry } from "@grimoire/content";
import {
  draftsOf,
  readSpell,
  type SystemLayout,
  type WordedDraft,
  type Written,
  writtenOf,
} from "@grimoire/content/homebrew";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { useEntries } from "@/client/queries";
import { useHash } from "@/client/use-hash";
import { PageTitle } from "@/features/shell/page-title";
import { INFO } from "@/systems/registry";
import { SelectField } from "@/ui/fields";
import { Notice } from "@/ui/notices";
import { Editor } from "./editor";
import { SYSTEM_OPTIONS, systemNamed, useLayout } from "./system-parts";
import { useShelf } from "./use-homebrew";

/** A nameless spell with ordinary figures, so that there are odds to see from the start. */
function blank(layout: SystemLayout): WordedDraft[] {
  const cells = Object.fromEntries(
    layout.columns.filter(({ required }) => required).map(({ path, example }) => [path, example]),
  );
  const drafts = draftsOf(layout, readSpell(layout, [{ cells }]).spell as Written);
  return drafts.map((draft) => ({ cells: { ...draft.cells, name: "", [`${layout.repeats}.name`]: "" }, exact: {} }));
}

function copyOf(layout: SystemLayout, entry: Entry): WordedDraft[] {
  const spell = writtenOf(entry);
  const based: Written["extra"] =
    entry.basis === "homebrew" ? {} : { "Based on": `${entry.name} (${entry.source.title})` };
  return draftsOf(layout, { ...spell, name: `${entry.name} (copy)`, extra: { ...spell.extra, ...based } });
}

/** The part of a spell that a link carries, such as the Iron & Aether designer's. */
function linked(layout: SystemLayout, draft: string): WordedDraft[] | undefined {
  try {
    const drafts = draftsOf(layout, { ...JSON.parse(decodeURIComponent(draft.slice(0, 200_000))), extra: {} });
    return drafts.length > 0 ? drafts.slice(0, 30) : undefined;
  } catch {
    return undefined;
  }
}

export function EditorScreen(): ReactNode {
  const query = useSearchParams();
  const router = useRouter();
  const system = systemNamed(query.get("system"));
  const layout = useLayout(system);
  const entries: Entry[] = useEntries(system);
  const own = useShelf().packs.flatMap((pack) => (pack.system === system ? pack.spells : []));
  const editing = own.find(({ id }) => id === query.get("id"));
  const original = [...entries, ...own].find(({ id }) => id === query.get("copy"));
  const draft = /^draft=(.*)/.exec(useHash())?.[1];
  const start = useMemo(() => {
    if (editing) return draftsOf(layout, writtenOf(editing));
    return original ? copyOf(layout, original) : draft && linked(layout, draft);
  }, [layout, editing, original, draft]);
  const { noun } = INFO[system];
  const key = `${query}${draft ?? ""}`;
  const copies = entries.map(({ id, name, basis }) => ({
    value: id,
    label: name,
    group: basis === "homebrew" ? "A copy of yours" : "A copy of",
  }));

  return (
    <div data-system={system}>
      <PageTitle title={`${editing ? "Edit" : "Write"} a ${noun}`} />
      <Editor
        key={key}
        storageKey={`homebrew draft ${key}`}
        layout={layout}
        start={start || blank(layout)}
        editing={editing}
        packId={query.get("pack")}
      >
        {!start && (query.has("id") || query.has("copy") || draft) && (
          <Notice kind="caution">The {noun} in the link could not be found or read, so this one starts blank.</Notice>
        )}
        {!editing && (
          <div className="grid grid-cols-2 gap-3.5">
            <SelectField
              label="Game"
              value={system}
              options={SYSTEM_OPTIONS}
              onChange={(id) => router.replace(`/homebrew/edit?system=${id}`)}
            />
            <SelectField
              label="Start from"
              value={original?.id ?? ""}
              options={[{ value: "", label: draft && start ? "Your design" : "Blank" }, ...copies]}
              onChange={(id) =>
                router.replace(
                  `/homebrew/edit?${new URLSearchParams({ system, ...(query.has("pack") && { pack: query.get("pack") as string }), ...(id && { copy: id }) })}`,
                )
              }
            />
          </div>
        )}
      </Editor>
    </div>
  );
}
