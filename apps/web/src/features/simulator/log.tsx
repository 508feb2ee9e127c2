import type { LogEntry } from "@grimoire/engine";
import type { ReactNode } from "react";
import { Dice } from "@/ui/dice";
import { RuleLink } from "@/ui/rule-link";

/** Every roll, choice and consequence of one run, each linked to its rule. */
export function Log({ of }: { of: readonly LogEntry[] }): ReactNode {
  return (
    <ol className="grid gap-1.5 leading-snug">
      {of.map((entry, index) => (
        <li key={index} className={entry.kind === "roll" ? "flex flex-wrap items-center gap-x-2" : undefined}>
          {entry.kind === "roll" && <Dice of={entry.dice} />}
          <span className="grow basis-40">
            {entry.kind !== "note" && (
              <span className="text-soft">{entry.label.replace(/[?:.]?$/, (end) => end || ":")} </span>
            )}
            {entry.text} {entry.rule && <RuleLink rule={entry.rule} />}
          </span>
        </li>
      ))}
    </ol>
  );
}
