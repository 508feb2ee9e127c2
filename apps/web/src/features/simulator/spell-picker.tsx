import type { Entry } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { EntryOf } from "@/client/calls";
import { useEntries } from "@/client/queries";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { SelectField } from "@/ui/fields";
import { capitalised } from "@/ui/format";
import { Link } from "@/ui/link";
import { BasisBadge, Notice } from "@/ui/notices";
import { useSend, useSent } from "@/ui/setting";

export interface PickedSpell<Id extends SystemId> {
  spell: EntryOf<Id>;
  entries: EntryOf<Id>[];
  pick(id: string): void;
  /** What the link asked for, when there is no such entry. */
  unknown: string | undefined;
}

/** The entry that the page's `?spell=` names, or else `fallback`, a slug. */
export function usePickedSpell<Id extends SystemId>(system: Id, fallback: string): PickedSpell<Id> {
  const entries = useEntries(system);
  const linked = useSearchParams().get("spell");
  const [picked, setPicked] = useState<string>();
  const sent = useSent("spell", "");
  const asked = picked ?? sent ?? linked;
  const find = (name: string | null): EntryOf<Id> | undefined =>
    entries.find(({ id }) => id === name || id === `${system}/${name}`);
  const found = find(asked);
  const spell = (found ?? find(fallback) ?? entries[0]) as EntryOf<Id>;
  useSend("spell", spell.id);
  return {
    spell,
    entries,
    unknown: asked && !found ? asked : undefined,
    pick(id) {
      setPicked(id);
      const url = new URL(window.location.href);
      url.searchParams.set("spell", id.replace(`${system}/`, ""));
      window.history.replaceState(null, "", url);
    },
  };
}

interface Props<Id extends SystemId> {
  picked: PickedSpell<Id>;
  /** The heading to list an entry under. */
  groupOf?(entry: EntryOf<Id>): string;
  /** Headings to put first, such as the caster's own spells. */
  first?: readonly string[];
  nameOf?(entry: EntryOf<Id>): string;
}

const byHeading = new Intl.Collator("en", { numeric: true });

export function SpellPicker<Id extends SystemId>({
  picked,
  groupOf,
  first = [],
  nameOf = ({ name }) => name,
}: Props<Id>): ReactNode {
  const { entries, pick, unknown } = picked;
  const spell = picked.spell as unknown as Entry;
  const { noun } = INFO[spell.system];
  const place = (group = ""): number => (first.includes(group) ? first.indexOf(group) : first.length);
  const listed = entries.map((entry) => ({ value: entry.id, label: nameOf(entry), group: groupOf?.(entry) }));
  const options = [...new Set(listed.map(({ group }) => group))]
    .sort((a = "", b = "") => place(a) - place(b) || byHeading.compare(a, b))
    .flatMap((heading) => listed.filter(({ group }) => group === heading));
  return (
    <div className="grid grid-cols-1 gap-2">
      {unknown && (
        <Notice kind="caution">
          <p role="alert">
            The link's {noun}, “{unknown.slice(0, 80)}”, is not one of these. Pick one from the list.
          </p>
        </Notice>
      )}
      <SelectField
        label={capitalised(noun)}
        className="min-h-13 font-serif text-2xl font-semibold"
        value={spell.id}
        options={options}
        onChange={pick}
      />
      <p className="reading leading-snug text-soft">
        {spell.summary} {spell.basis !== "published" && <BasisBadge basis={spell.basis} />}{" "}
        <Link href={entryPath(spell)} className="link font-sans text-sm whitespace-nowrap">
          Read the entry
        </Link>
      </p>
    </div>
  );
}
