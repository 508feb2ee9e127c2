"use client";

import type { Term } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { INFO } from "@/systems/registry";
import { Link } from "@/ui/link";
import { RuleLink } from "@/ui/rule-link";

const GAP = 8;

function placeBy(anchor: HTMLElement, preview: HTMLElement): void {
  const word = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = preview;
  const left = Math.max(GAP, Math.min(word.left, document.documentElement.clientWidth - width - GAP));
  const above = word.bottom + GAP + height > innerHeight && word.top > GAP + height;
  preview.style.left = `${scrollX + left}px`;
  preview.style.top = `${scrollY + (above ? word.top - GAP - height : word.bottom + GAP)}px`;
}

/** A link to the glossary. Where scripts run, using it shows the definition in place first. */
export function TermLink({ system, term, children }: { system: SystemId; term: Term; children: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLAnchorElement>(null);
  const preview = useRef<HTMLSpanElement>(null);
  const href = `/glossary#${system}-${term.slug}`;

  useEffect(() => {
    if (!open || !anchor.current || !preview.current) return;
    preview.current.showPopover();
    placeBy(anchor.current, preview.current);
    preview.current.focus({ preventScroll: true });
  }, [open]);

  function show(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setOpen(true);
  }

  return (
    <>
      <Link
        ref={anchor}
        href={href}
        aria-haspopup="dialog"
        aria-expanded={open}
        className="underline decoration-accent decoration-dotted decoration-[1.5px] underline-offset-3 hover:text-accent print:no-underline"
        onClick={show}
      >
        {children}
      </Link>
      {open && (
        <span
          ref={preview}
          popover="auto"
          role="dialog"
          aria-label={term.term}
          tabIndex={-1}
          className="panel absolute inset-auto top-0 w-[min(23rem,100vw-1rem)] border-edge p-4 text-start font-sans text-base font-normal text-ink shadow-xl outline-none print:hidden"
          onToggle={({ newState }) => setOpen(newState === "open")}
        >
          <span className="flex flex-wrap items-baseline justify-between gap-x-3">
            <b className="font-serif text-xl font-semibold">{term.term}</b>
            <span className="eyebrow text-accent">{INFO[system].name}</span>
          </span>
          <span className="mt-1 block leading-snug">{term.definition}</span>
          <span className="mt-1 -mb-2 flex gap-5 text-sm *:py-2">
            <Link href={href} className="link">
              In the glossary
            </Link>
            {term.rule && <RuleLink rule={term.rule}>Read the rule</RuleLink>}
          </span>
        </span>
      )}
    </>
  );
}
