import "./sheet.css";
import { type ReactNode, useEffect, useRef } from "react";
import { useDescription } from "@/client/queries";
import { exportCaster } from "@/features/backup/backup";
import { History, UndoRedo } from "@/features/simulator/history";
import { useScreens } from "@/systems/use-screens";
import { Link } from "@/ui/link";
import { Standing, SystemLine, WithCaster } from "./caster-card";
import { HouseRuleFields } from "./house-rules";
import type { Seat } from "./seat";

/** One caster whole: to edit, to look back over, and to print. */
export function SheetPage({ seat }: { seat: Seat }): ReactNode {
  const { id, system, sheet, pending } = seat;
  const { Sheet } = useScreens(system);
  const { houseRules } = useDescription(system);
  const fields = useRef<HTMLFieldSetElement>(null);
  // What is folded away is not drawn, and so would not print.
  useEffect(() => {
    for (const fold of fields.current?.querySelectorAll("details") ?? []) fold.open = true;
  }, []);
  return (
    <WithCaster seat={seat}>
      <article aria-label={sheet.caster.name} className="caster-sheet stack">
        <header className="flex flex-wrap items-end gap-x-6 gap-y-3">
          <div className="mr-auto min-w-0">
            <SystemLine system={system} />
            <h2 className="text-4xl">{sheet.caster.name}</h2>
          </div>
          <div className="flex flex-wrap gap-2 print:hidden">
            <Link href={`/${system}/cast`} className="btn btn-primary">
              Cast
            </Link>
            <button type="button" className="btn" onClick={() => window.print()}>
              Print
            </button>
            <button type="button" className="btn" onClick={() => exportCaster(id)}>
              Export
            </button>
            <Link href="/casters" className="btn btn-quiet">
              All casters
            </Link>
          </div>
        </header>
        <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem] print:grid-cols-1">
          <div className="contents lg:col-start-2 lg:row-start-1 lg:grid lg:grid-cols-1 lg:gap-5 print:contents">
            <section aria-label="Gauges" className="panel grid grid-cols-1 gap-2.5">
              <Standing system={system} />
            </section>
            <section aria-label="History" className="order-last print:hidden">
              <div className="-mr-2 flex items-center">
                <h3 className="eyebrow mr-auto">History</h3>
                <UndoRedo system={system} />
              </div>
              <History system={system} />
            </section>
          </div>
          <fieldset
            ref={fields}
            data-workspace
            disabled={Boolean(pending)}
            className="stack lg:col-start-1 lg:row-start-1 print:row-auto"
          >
            <Sheet />
            {houseRules.length > 0 && (
              <section className="stack print:hidden">
                <h3>House rules</h3>
                <HouseRuleFields system={system} />
              </section>
            )}
          </fieldset>
        </div>
      </article>
    </WithCaster>
  );
}
