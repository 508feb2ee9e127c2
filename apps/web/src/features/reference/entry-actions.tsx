"use client";

import type { Entry } from "@grimoire/content";
import { lazy, type ReactNode, useState } from "react";
import { usePins } from "@/features/pins/use-pins";
import { Live } from "@/features/shell/live";
import { Link } from "@/ui/link";
import { idsPath } from "./ids";

const CopyMarkdown = lazy(() => import("./copy-markdown"));

export function EntryActions({ entry }: { entry: Entry }): ReactNode {
  const pins = usePins();
  const [copies, setCopies] = useState(0);
  return (
    <div className="-mt-3 text-[0.95rem] print:hidden">
      <div className="flex flex-wrap gap-x-4 *:py-2">
        <button type="button" className="link" onClick={() => setCopies(copies + 1)}>
          Copy as Markdown
        </button>
        <Link href={idsPath("/print", [entry.id])} className="link">
          Print
        </Link>
        <Link href={`/homebrew/edit?system=${entry.system}&copy=${encodeURIComponent(entry.id)}`} className="link">
          Homebrew a copy
        </Link>
        {pins.ids.length > 0 && (
          <Link href="/pinned" className="link">
            See {pins.ids.length} pinned{pins.unsaved && " (not being saved)"}
          </Link>
        )}
      </div>
      <div aria-live="polite">
        {copies > 0 && (
          <Live key={copies} fallback={null}>
            <CopyMarkdown entry={entry} />
          </Live>
        )}
      </div>
    </div>
  );
}
