"use client";

import type { ReactNode } from "react";
import { Glyph } from "@/ui/icons";
import { changePins, usePins } from "./use-pins";

const RIBBON = "M6.5 3.5h11v17L12 16.5l-5.5 4Z";

export function PinButton({ id, name }: { id: string; name: string }): ReactNode {
  const pinned = usePins().ids.includes(id);
  return (
    <button
      type="button"
      aria-label={`Pin ${name}`}
      aria-pressed={pinned}
      title={pinned ? "Pinned" : "Pin"}
      className="btn btn-quiet print:hidden"
      onClick={() => changePins((ids) => (pinned ? ids.filter((other) => other !== id) : [...ids, id]))}
    >
      <Glyph path={RIBBON} className={pinned ? "size-6 fill-current text-accent" : "size-6"} />
    </button>
  );
}
