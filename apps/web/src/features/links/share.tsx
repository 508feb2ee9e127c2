import type { SystemId } from "@grimoire/engine/systems";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import type { Run } from "@/features/casters/seat";
import { Copied, useCopy } from "@/ui/copy";
import { Link } from "@/ui/link";
import { Failure } from "@/ui/notices";
import { chatLine } from "./summary";

/** Copies a run, finished or paused, as a link or as a line for chat. */
export function Share({ system, run }: { system: SystemId; run: Run }): ReactNode {
  const { data: packed, error } = useQuery({
    queryKey: ["link", system, run],
    queryFn: async () => (await import("./cast-link")).packLink(system, run),
  });
  const anchor = useRef<HTMLAnchorElement>(null);
  const { latest, copy } = useCopy();
  const link = (): string => anchor.current?.href ?? "";
  // What was copied is of the run as it stood.
  const [copiedOf, setCopiedOf] = useState<string>();
  function take(what: string, text: string): void {
    setCopiedOf(packed);
    copy(what, text);
  }

  const button = "link min-h-10 disabled:opacity-50";
  return (
    <div className="text-sm print:hidden">
      <div className="flex flex-wrap items-center gap-x-4">
        <button type="button" className={button} disabled={!packed} onClick={() => take("Link", link())}>
          Copy link
        </button>
        <button
          type="button"
          className={button}
          disabled={!packed}
          onClick={() => take("Chat line", chatLine(run, link()))}
        >
          Copy for chat
        </button>
        {/* The router knows the site's base path, and gives it only to a link. */}
        <Link ref={anchor} href={`/replay#${packed}`} hidden />
        <Copied of={copiedOf === packed ? latest : undefined} />
      </div>
      <Failure of={error} />
    </div>
  );
}
