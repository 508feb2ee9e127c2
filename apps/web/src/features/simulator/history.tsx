import type { ReactNode } from "react";
import type { Step } from "@/features/casters/store";
import { Log } from "./log";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Past casts and changes, newest first. A cast opens to its log. */
export function History({ steps }: { steps: readonly Step[] }): ReactNode {
  if (steps.length === 0)
    return <p className="text-soft">Nothing yet. Casts and changes are listed here, and can be undone.</p>;
  return (
    <ol>
      {steps.map(({ id, at, title, run }) => {
        const time = <time className="ml-auto shrink-0 text-sm font-normal text-soft">{clock.format(at)}</time>;
        return (
          <li key={id}>
            {run ? (
              <details className="fold">
                <summary>
                  {title} {time}
                </summary>
                <div className="pb-3">
                  <Log of={run.log} />
                </div>
              </details>
            ) : (
              <p className="flex gap-2 border-t border-rule py-2 pl-4.5 text-soft">
                {title} {time}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
