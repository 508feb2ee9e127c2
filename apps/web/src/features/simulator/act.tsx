import type { Method, Refused, WeightedBand } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { type ReactNode, useState } from "react";
import type { Options, ProcedureName, ProcedureOf } from "@/client/calls";
import { Icon } from "@/ui/icons";
import { Failure, Refusals } from "@/ui/notices";
import { OddsLine } from "@/ui/odds-strip";
import { usePlay } from "./use-play";

interface Props<Id extends SystemId, Name extends ProcedureName<Id>> {
  system: Id;
  procedure: Name;
  options: Options<Id, ProcedureOf<Id, Name>>;
  /** Its heading in the history, where that is not the button's own wording. */
  title?: string;
  children: string;
  primary?: boolean;
  /** Whether it rolls dice, and so offers to take real ones. */
  dice?: boolean;
  disabled?: boolean;
  /** Its odds. On a phone the button stays in view while the odds strip does not, so it carries them too. */
  bands?: readonly WeightedBand[] | undefined;
}

/** One category's bands, where odds are known and exact. */
export function exactBands<Name extends string>(
  odds: Refused | (Method & { status: "done"; measures: Record<Name, { bands: WeightedBand[] }> }) | undefined,
  measure: Name,
): WeightedBand[] | undefined {
  return odds?.status === "done" && odds.method === "exact" ? odds.measures[measure].bands : undefined;
}

/** A button that plays a procedure. Questions and results appear in the workbench, and refusals appear here. */
export function Act<Id extends SystemId, Name extends ProcedureName<Id>>(props: Props<Id, Name>): ReactNode {
  const { system, procedure, options, children, title = children, primary, dice, disabled, bands } = props;
  const { start, refusals, error } = usePlay(system);
  const [tried, setTried] = useState<string>();
  const [fault, setFault] = useState<Error>();
  const current = JSON.stringify(options);

  function begin(button: HTMLElement, ownDice: boolean): void {
    // A field that shows a bad value still holds its last good one, which the player did not mean to use.
    const wrong = button.closest("[data-workspace]")?.querySelector<HTMLInputElement>('[aria-invalid="true"]');
    setTried(current);
    setFault(wrong ? new Error(`Put ${wrong.labels?.[0]?.textContent ?? "the marked field"} right first.`) : undefined);
    if (wrong) wrong.focus();
    else start(title, procedure, options, ownDice);
  }

  return (
    <div className="grid gap-2" data-primary={primary || undefined}>
      {bands && <OddsLine bands={bands} className="-my-1 lg:hidden" />}
      <div className="flex gap-2">
        <button
          type="button"
          className={primary ? "btn btn-primary min-h-12 grow text-lg" : "btn"}
          disabled={disabled}
          onClick={(event) => begin(event.currentTarget, false)}
        >
          {children}
        </button>
        {dice && (
          <button
            type="button"
            className={primary ? "btn shrink-0" : "btn btn-quiet"}
            aria-label={`My dice: ${children}`}
            title="Type in real dice"
            disabled={disabled}
            onClick={(event) => begin(event.currentTarget, true)}
          >
            <Icon name="die" />
            {primary && "My dice"}
          </button>
        )}
      </div>
      {tried === current && (
        <>
          <Refusals of={refusals} />
          <Failure of={fault ?? error} />
        </>
      )}
    </div>
  );
}
