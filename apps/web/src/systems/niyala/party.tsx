import { type Caster, clockText, spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { castersOf } from "@/features/casters/party";
import type { Seat } from "@/features/casters/seat";
import { choose, useParty } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { signed } from "@/ui/format";
import { TallyGauge } from "./calamity";

export function mageIn(seat: Seat): Caster {
  return seat.sheet.caster as Caster;
}

function Mage({ seat, inUse }: { seat: Seat; inUse: boolean }): ReactNode {
  const { name, tally, threshold, dead } = mageIn(seat);
  const sheet = useView({ system: "niyala", sheet: seat.sheet, switches: seat.switches }, "sheet", {}).data;
  if (!sheet) return null;
  const { time, feedback, running, calamities, rituals, castingModifier } = sheet;
  const troubles = [
    dead && "Dead",
    seat.pending && "Waiting for an answer",
    castingModifier.total < 0 && `${signed(castingModifier.total)} to cast`,
    ...calamities.map(({ on, multiplier }) => `${on} ×${multiplier}`),
    rituals.count > 0 && `Ritual: ${spanText(Math.max(...rituals.remaining))} left`,
  ].filter(Boolean);
  return (
    <li
      aria-label={name}
      className={`relative grid grid-cols-1 content-start gap-1 border-l-3 py-1 pl-3 ${inUse ? "border-accent" : "border-rule"}`}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <button
          type="button"
          aria-pressed={inUse}
          className="min-w-0 cursor-pointer text-start font-serif text-lg font-semibold after:absolute after:inset-0 after:z-1 aria-pressed:text-accent"
          onClick={() => choose("niyala", seat.id)}
        >
          {name}
        </button>
        <span className="text-sm text-soft">{time}</span>
      </div>
      <TallyGauge label="Tally" from={tally} threshold={threshold} over={feedback.over} />
      {running.length > 0 && (
        <p className="text-sm">
          {running.map(({ form, margin, due }) => `${form} (margin ${margin}${due ? ", due" : ""})`).join(" · ")}
        </p>
      )}
      {troubles.length > 0 && <p className="text-sm font-semibold text-caution">{troubles.join(" · ")}</p>}
    </li>
  );
}

/** Every saved mage at a glance, for a GM who runs several. */
export function Party(): ReactNode {
  const { id } = useCaster("niyala");
  const seats = castersOf(useParty(), "niyala");
  if (seats.length < 2) return null;
  return (
    <section aria-label="Your mages">
      <h2 className="eyebrow mb-2">Your mages</h2>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(12rem,100%),1fr))] gap-x-4 gap-y-2">
        {seats.map((seat) => (
          <Mage key={seat.id} seat={seat} inUse={seat.id === id} />
        ))}
      </ul>
    </section>
  );
}

/** Each mage keeps their own clock, so this brings one level with whoever is furthest on. */
export function CatchUp(): ReactNode {
  const { clock } = useCaster("niyala").sheet.caster;
  const latest = Math.max(...castersOf(useParty(), "niyala").map((seat) => mageIn(seat).clock));
  if (latest <= clock) return null;
  return (
    <Act system="niyala" procedure="advance" options={{ seconds: latest - clock }}>
      {`Catch up to ${clockText(latest)}`}
    </Act>
  );
}
