import type { SystemId } from "@grimoire/engine/systems";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useDescription } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Share } from "@/features/links/share";
import { INFO } from "@/systems/registry";
import { Icon } from "@/ui/icons";
import { Notice } from "@/ui/notices";
import { Log } from "./log";
import { QuestionForm } from "./question";
import { usePlay } from "./use-play";

const RAISED =
  "max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-20 max-lg:overflow-y-auto max-lg:rounded-b-none max-lg:shadow-[0_-8px_30px_#0004]";

/** The run in hand, or the one just finished. On a phone it rises under the thumb, unless it is `inline`. */
export function Dock({ system, inline }: { system: SystemId; inline?: boolean }): ReactNode {
  const { sheet, pending, recent, undo, setPending } = useCaster(system);
  const { rulesVersion } = useDescription(system);
  // Answers are positional, so under other rules they would answer other questions.
  const outdated = pending && pending.rulesVersion !== rulesVersion;
  const { back } = usePlay(system);
  const [latest] = recent;
  const [closedAt, setClosedAt] = useState(Date.now);
  const run = pending ?? (latest && latest.at > closedAt ? latest.run : undefined);
  const frame = useRef<HTMLElement>(null);
  const finished = run && !pending ? latest?.id : undefined;
  // The control that had the focus has gone with its question, so a keyboard carries on from the result.
  useEffect(() => {
    if (finished && document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [finished]);

  // On a phone a result covers the foot of the page, so the page and its main button make room above it.
  useEffect(() => {
    if (!finished || inline || !frame.current) return;
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty("--dock", `${frame.current?.offsetHeight ?? 0}px`));
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--dock");
    };
  }, [finished, inline]);

  const raised = `${RAISED} ${pending ? "max-lg:max-h-[80dvh]" : "max-lg:max-h-[45dvh]"}`;

  function takeBack(): void {
    setClosedAt(Date.now());
    if (outdated) setPending(undefined);
    else if (pending) back();
    else undo();
  }

  return (
    <section
      ref={frame}
      tabIndex={-1}
      aria-label={inline ? `In play: ${sheet.caster.name}, ${INFO[system].name}` : "In play"}
      className={run ? `panel border-accent py-1.5 outline-none print:hidden ${inline ? "" : raised}` : "sr-only"}
    >
      {run && (
        <header className="-mr-2 mb-1 flex items-center">
          <h2 className="mr-auto text-xl">{run.title}</h2>
          <button type="button" className="btn btn-quiet" onClick={takeBack}>
            <Icon name="undo" />
            {pending ? "Back" : "Undo"}
          </button>
          {!pending && (
            <button type="button" className="btn btn-quiet" aria-label="Close" onClick={() => setClosedAt(Date.now())}>
              <Icon name="close" />
            </button>
          )}
        </header>
      )}
      <div aria-live="polite">{run && <Log key={pending ? "pending" : finished} of={run.log} />}</div>
      {pending && (
        <div className={pending.log.length > 0 ? "mt-3" : undefined}>
          {outdated ? (
            <Notice kind="caution">The rules have changed since this was begun. Go back, and begin it again.</Notice>
          ) : (
            <QuestionForm key={pending.answers.length} system={system} pending={pending} />
          )}
        </div>
      )}
      {run && <Share system={system} run={run} />}
    </section>
  );
}
