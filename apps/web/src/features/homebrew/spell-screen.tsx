import type { HomebrewEntry } from "@grimoire/content/homebrew";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Unopened } from "@/features/links/link-notices";
import { useOddsLink } from "@/features/links/use-odds-link";
import { EntryView } from "@/features/reference/entry-view";
import { PageTitle } from "@/features/shell/page-title";
import { INFO } from "@/systems/registry";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { changePack, type HeldPack } from "./packs";
import { HomebrewStatBlock } from "./stat-block";
import { useLook } from "./system-parts";
import { useShelf } from "./use-homebrew";

function Spell({ pack, entry, sent }: { pack: HeldPack; entry: HomebrewEntry; sent: boolean }): ReactNode {
  const { profile } = useLook(entry.system);
  const { name } = INFO[entry.system];
  useEffect(() => {
    document.title = `${entry.name} · ${name}`;
  }, [entry.name, name]);
  return (
    <div data-system={entry.system}>
      {!sent && (
        <nav aria-label="Homebrew" className="mt-4 flex items-center justify-between gap-3 print:hidden">
          <Link href={`/homebrew#${pack.id}`} className="link min-w-0">
            {pack.name}
          </Link>
          <Link href={`/homebrew/edit?system=${entry.system}&id=${entry.id}`} className="btn">
            Edit
          </Link>
        </nav>
      )}
      {!pack.on && (
        <div className="mt-4 print:hidden">
          <Notice kind="caution">
            This pack is off, so its spells are not in lists or on the cast screen.{" "}
            <button
              type="button"
              className="link"
              onClick={() => changePack(pack.id, (held) => held && { ...held, on: true })}
            >
              Switch it on
            </button>
          </Notice>
        </div>
      )}
      <EntryView entry={entry} kind={[name, ...(profile.facets[0]?.of(entry) ?? [])].join(" · ")}>
        <HomebrewStatBlock entry={entry} />
      </EntryView>
    </div>
  );
}

export function SpellScreen(): ReactNode {
  const id = useSearchParams().get("id");
  const own = useShelf();
  const { opened } = useOddsLink();
  if (opened instanceof Error) return <Unopened message={opened.message} />;
  const found = (opened?.shelf ?? own).packs.flatMap((pack) =>
    pack.spells.filter((entry) => entry.id === id).map((entry) => ({ pack, entry })),
  )[0];
  if (found) return <Spell key={id} {...found} sent={Boolean(opened)} />;
  return (
    <PageTitle title="No such spell here">
      Homebrew stays in the browser that holds it, and this one has no such spell. Ask its author to share the pack, or
      see{" "}
      <Link href="/homebrew" className="link">
        your own packs
      </Link>
      .
    </PageTitle>
  );
}
