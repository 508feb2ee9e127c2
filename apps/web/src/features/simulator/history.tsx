import type { LogEntry } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Step } from "@/features/casters/seat";
import { useCaster } from "@/features/casters/use-caster";
import { Share } from "@/features/links/share";
import { read } from "@/features/storage/storage";
import { formatAmount } from "@/ui/format";
import { Icon } from "@/ui/icons";
import { Log } from "./log";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const PAGE = 100;

export function UndoRedo({ system }: { system: SystemId }): ReactNode {
  const { pending, canUndo, canRedo, undo, redo } = useCaster(system);
  return (
    <fieldset disabled={Boolean(pending)} className="ml-auto flex shrink-0 print:hidden">
      <button type="button" className="btn btn-quiet" aria-label="Undo last step" disabled={!canUndo} onClick={undo}>
        <Icon name="undo" />
      </button>
      <button type="button" className="btn btn-quiet" aria-label="Redo" disabled={!canRedo} onClick={redo}>
        <Icon name="redo" />
      </button>
    </fieldset>
  );
}

/** The first roll and what came of it, which tells one cast of a spell from the next. */
function gistOf(log: readonly LogEntry[]): string | undefined {
  const rolled = log.findIndex(({ kind }) => kind === "roll");
  const roll = log[rolled];
  if (roll?.kind !== "roll") return undefined;
  const next = log.slice(rolled).find(({ kind }) => kind === "note")?.text ?? "";
  return `${/^[-\d +−=]+$/.test(roll.text) ? `${roll.label}: ` : ""}${roll.text.replace(/\.$/, "")}. ${next}`;
}

function Entry({ system, step: { at, title, run } }: { system: SystemId; step: Step }): ReactNode {
  const [open, setOpen] = useState(false);
  const today = calendar.format(at) === calendar.format(Date.now());
  const time = (
    <time className="ml-auto shrink-0 text-sm font-normal text-soft">{(today ? clock : calendar).format(at)}</time>
  );
  if (!run) {
    return (
      <p className="flex gap-2 border-t border-rule py-2 pl-4.5 text-soft">
        <span className="min-w-0">{title}</span> {time}
      </p>
    );
  }
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className="min-w-0 py-1.5">
          {title} {!open && <span className="line-clamp-1 text-sm font-normal text-soft">{gistOf(run.log)}</span>}
        </span>{" "}
        {time}
      </summary>
      {open && (
        <div className="pb-2">
          <Log of={run.log} />
          <Share system={system} run={run} />
        </div>
      )}
    </details>
  );
}

/** Past casts and changes, newest first. A cast opens to its log, and earlier pages are read when asked for. */
export function History({ system }: { system: SystemId }): ReactNode {
  const { id, recent } = useCaster(system);
  const [pages, setPages] = useState(0);
  const end = recent.at(-1)?.index ?? 0;
  const start = Math.max(0, end - pages * PAGE);
  const { data } = useQuery({
    queryKey: ["history", id, start, recent.at(-1)?.id],
    async queryFn() {
      const { readSteps } = await import("@/features/casters/rows");
      return ((await read((database) => readSteps(database, id, start, end))) ?? []).reverse();
    },
    enabled: pages > 0,
    placeholderData: keepPreviousData,
  });
  if (recent.length === 0) {
    return <p className="text-soft">Nothing yet. Casts and changes are listed here, and can be undone.</p>;
  }
  return (
    <>
      <ol>
        {[...recent, ...(data ?? []).filter(({ index }) => index < end)].map((step) => (
          <li key={step.id}>
            <Entry system={system} step={step} />
          </li>
        ))}
      </ol>
      {start > 0 && (
        <button type="button" className="btn mt-2 w-full" onClick={() => setPages(pages + 1)}>
          Show earlier ({formatAmount(start)} more)
        </button>
      )}
    </>
  );
}
