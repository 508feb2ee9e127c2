import type { SystemId } from "@grimoire/engine/systems";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import type { Run } from "@/features/casters/seat";
import { Link } from "@/ui/link";
import { Failure } from "@/ui/notices";
import { chatLine } from "./summary";

/** Copies a run, finished or paused, as a link or as a line for chat. */
export function Share({ system, run }: { system: SystemId; run: Run }): ReactNode {
  // Packed ahead, because Safari lets a page copy only in the instant of a tap.
  const { data: packed, error } = useQuery({
    queryKey: ["link", system, run],
    queryFn: async () => (await import("./cast-link")).packLink(system, run),
  });
  const anchor = useRef<HTMLAnchorElement>(null);
  const [copied, setCopied] = useState<{ of: string | undefined; what: string; byHand?: string }>();
  const latest = copied?.of === packed ? copied : undefined;

  async function copy(what: string, from: (link: string) => string): Promise<void> {
    const text = from(anchor.current?.href ?? "");
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ of: packed, what });
    } catch {
      // There is no clipboard over plain HTTP.
      setCopied({ of: packed, what, byHand: text });
    }
  }

  const button = "link min-h-10 disabled:opacity-50";
  return (
    <div className="text-sm print:hidden">
      <div className="flex flex-wrap items-center gap-x-4">
        <button type="button" className={button} disabled={!packed} onClick={() => copy("Link", (link) => link)}>
          Copy link
        </button>
        <button
          type="button"
          className={button}
          disabled={!packed}
          onClick={() => copy("Chat line", (link) => chatLine(run, link))}
        >
          Copy for chat
        </button>
        {/* The router knows the site's base path, and gives it only to a link. */}
        <Link ref={anchor} href={`/replay#${packed}`} hidden />
        <span aria-live="polite" className="text-soft">
          {latest && (latest.byHand ? "Copy it from here:" : `${latest.what} copied`)}
        </span>
      </div>
      {latest?.byHand && (
        <input
          readOnly
          className="input"
          aria-label={latest.what}
          value={latest.byHand}
          onFocus={(event) => event.target.select()}
        />
      )}
      <Failure of={error} />
    </div>
  );
}
