import type { Labelled } from "@grimoire/content";
import type { ReactNode } from "react";
import type { Writeup } from "@/api/writeups";
import { sourceLine } from "@/features/reference/source-line";
import { INFO } from "@/systems/registry";

/** One run of an entry's text on paper. */
export interface Part extends Labelled {
  role: "name" | "kind" | "summary" | "stat" | "passage" | "source";
}

export function partsOf({ entry, kind, stats, passages }: Writeup): Part[] {
  return [
    { role: "name", label: "", text: entry.name },
    { role: "kind", label: "", text: [INFO[entry.system].name, kind].filter(Boolean).join(" · ") },
    { role: "summary", label: "", text: entry.summary },
    ...stats.map((stat): Part => ({ role: "stat", ...stat })),
    ...passages.map((passage): Part => ({ role: "passage", ...passage })),
    { role: "source", label: "", text: sourceLine(entry) },
  ];
}

function drawn({ role, label, text }: Part, index: number): ReactNode {
  const Tag = role === "name" ? "h2" : "p";
  return (
    <Tag key={index} data-role={role}>
      {label && <b>{label}&nbsp;</b>}
      <span>{text}</span>
    </Tag>
  );
}

const isBody = ({ role }: Part): boolean => role === "passage" || role === "source";

/** An entry, or one card's share of it. The name and stats are one block, which no break may cut. */
export function Parts({ of: parts }: { of: readonly Part[] }): ReactNode {
  const head = parts.filter((part) => !isBody(part));
  return (
    <>
      {head.length > 0 && <div className="print-head">{head.map(drawn)}</div>}
      {parts.filter(isBody).map(drawn)}
    </>
  );
}
