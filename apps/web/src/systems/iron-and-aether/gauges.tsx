import { formatSeconds, type Payment } from "@grimoire/engine/iron-and-aether";
import { createContext, type ReactNode, use } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { plural } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";

/** The payment that a tool has in view, for the gauges to preview. */
export const PaymentAhead = createContext<Payment | undefined>(undefined);

export function Gauges(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const ahead = use(PaymentAhead);
  const { casting, running } = caster.sheet.caster;
  return (
    <Loaded query={useView(caster, "sheet", {})}>
      {({ mana, maxMana, health, maxHealth, saveDr, sustained, hindered, glyphs }) => (
        <>
          <div className="grid grid-cols-2 items-end gap-4">
            <Gauge label="Mana" value={mana} after={ahead?.manaLeft} max={maxMana} />
            <Gauge
              label="Health"
              value={health}
              after={ahead?.healthLeft}
              max={maxHealth}
              warn={health === 0 || ahead?.lethal}
            />
          </div>
          <p className="flex flex-wrap gap-x-4 text-sm text-soft">
            <span>
              Save DR <b className="text-ink">{saveDr.total}</b>
            </span>
            {health === 0 && <b className="text-danger">No Health left</b>}
            {hindered && <b className="text-caution">Hindered by armor</b>}
            {casting && (
              <b className="text-accent">
                Casting {casting.name}, {formatSeconds(casting.secondsLeft)} to go
              </b>
            )}
            {sustained && <b className="text-accent">Concentrating on {sustained}</b>}
            {running.length > 0 && <span>{plural(running.length, "spell")} running</span>}
            {glyphs.length > 0 && (
              <Link href="/iron-and-aether/glyphs" className="hover:underline">
                {plural(glyphs.length, "glyph")} standing
              </Link>
            )}
          </p>
        </>
      )}
    </Loaded>
  );
}
