import type { Entry } from "@grimoire/content";
import type { ReactNode } from "react";
import type { Related } from "@/api/writeups";
import { PinButton } from "@/features/pins/pin-button";
import { toolPath } from "@/systems/paths";
import { Link } from "@/ui/link";
import { BasisBadge, Notice, Waiting } from "@/ui/notices";
import { EntryActions } from "./entry-actions";
import { LiveEntryDetail, LiveEntryOdds } from "./live-entry";
import { RelatedEntries } from "./related";

interface Props {
  entry: Entry;
  /** What sort of entry it is, such as its school. */
  kind: string;
  /** Odds worked out ahead, to stand until the reader's own are ready. */
  odds?: ReactNode;
  related?: readonly Related[];
  /** Its stat block. */
  children: ReactNode;
}

export function EntryView({ entry, kind, odds = <Waiting />, related = [], children }: Props): ReactNode {
  const { title, edition, page, url } = entry.source;
  return (
    <article className="mt-6 grid grid-cols-1 items-start gap-x-14 gap-y-7 sm:mt-10 lg:grid-cols-[minmax(0,1fr)_26rem] lg:grid-rows-[auto_1fr]">
      <header>
        <p>
          <span className="eyebrow mr-1 text-accent">{kind}</span>{" "}
          {entry.basis === "stand-in" && <BasisBadge basis={entry.basis}>ours, not the game's</BasisBadge>}
        </p>
        <div className="mt-1 flex items-center justify-between gap-2">
          <h1 className="min-w-0">{entry.name}</h1>
          <PinButton id={entry.id} name={entry.name} />
        </div>
        <p className="reading mt-2 text-xl text-soft">{entry.summary}</p>
        <a href="#your-odds" className="link inline-block py-2 lg:hidden print:hidden">
          Skip to the odds ↓
        </a>
      </header>
      <div className="stack gap-7 lg:col-start-1">
        {children}
        {entry.doubt && (
          <Notice kind="caution">
            <b>In doubt.</b> {entry.doubt}
          </Notice>
        )}
        <RelatedEntries to={entry} related={related} />
        <p className="text-sm text-soft">
          <BasisBadge basis={entry.basis} />{" "}
          {url ? (
            <a href={url} className="link" rel="noreferrer">
              {title}
            </a>
          ) : (
            title
          )}
          {edition && `, ${edition}`}
          {page && `, page ${page}`}.{" "}
          {entry.licence === "game-facts" && "The figures are the game's, and the wording is ours."}
        </p>
        <EntryActions entry={entry} />
      </div>
      <section
        id="your-odds"
        aria-label="Your odds"
        className="panel stack scroll-mt-4 gap-4 pt-1.5 lg:col-start-2 lg:row-span-2 lg:row-start-1 print:hidden"
      >
        <LiveEntryOdds entry={entry} fallback={odds} />
        <Link href={toolPath(entry)} className="btn btn-primary min-h-12 text-lg">
          Cast {entry.name}
        </Link>
      </section>
      <div className="empty:hidden lg:col-span-2 print:hidden">
        <LiveEntryDetail entry={entry} />
      </div>
    </article>
  );
}
