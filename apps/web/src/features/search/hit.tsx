import type { Hit } from "@grimoire/content";
import { memo } from "react";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { Marked } from "./marked";

export function hitPath({ id, kind, system, slug, basis }: Hit): string {
  if (kind === "term") return `/glossary#${system}-${slug}`;
  if (kind !== "entry") return `/${system}/rules#${slug}`;
  return entryPath({ id, system, slug, basis: basis === "homebrew" ? basis : "published" });
}

/** What a result is, and in which game. The same name means different things in each. */
function whatIs({ kind, system, label, basis }: Hit): string {
  const { name, noun } = INFO[system];
  if (kind === "term") return `${name} term`;
  if (kind === "topic") return `${name} rules`;
  if (kind === "rule") return `${name} rule ${label}`;
  return [`${name} ${noun}`, label, (basis === "homebrew" || basis === "stand-in") && basis]
    .filter(Boolean)
    .join(" · ");
}

/** One result, to stand inside its link. */
export const HitView = memo(function HitView({ hit }: { hit: Hit }) {
  const matches = new Set(hit.matches);
  return (
    <span data-system={hit.system} className="flex gap-3">
      <Glyph path={INFO[hit.system].emblem} className="mt-0.5 size-5 text-accent" />
      <span className="min-w-0">
        <span className="flex flex-wrap items-baseline gap-x-2.5 leading-tight">
          <b className="min-w-0 font-serif text-xl leading-tight font-semibold">
            <Marked text={hit.name} matches={matches} />
          </b>{" "}
          {hit.alias && (
            <span className="min-w-0 font-serif">
              (<Marked text={hit.alias} matches={matches} />)
            </span>
          )}{" "}
          <span className="text-sm text-accent">{whatIs(hit)}</span>
        </span>{" "}
        <span className="mt-0.5 line-clamp-2 text-[0.95rem] leading-snug text-soft">
          <Marked text={hit.excerpt ?? hit.summary} matches={matches} />
        </span>
      </span>
    </span>
  );
});
