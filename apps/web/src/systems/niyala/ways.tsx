import { type Manner, spanText, type Tweak, type Way } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { ChoiceField, ManyField } from "@/ui/fields";
import { formatAmount, formatChance, plural } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { riskText } from "./calamity";
import type { Attempt } from "./use-attempt";

const MANNER_NOTES: Record<Manner, string> = {
  plain: "Onlookers roll to know it for magic.",
  pronounced: "Easier to cast and to resist. Everyone knows it for magic.",
  subdued: "Harder to cast, and harder to notice.",
  methodical: "Only out of danger. The GM adds a better effect.",
};

const TWEAK_PRICES: Record<Tweak, (way: Way) => string> = {
  economised: ({ cost }) => `costs ${formatAmount(cost)}`,
  lingering: ({ duration }) => `lasts ${spanText(duration)}`,
  independent: () => "no −2, no upkeep",
  repeating: ({ preview }) => `${preview.upkeep?.total} a repeat`,
};

// These refusals say that a tweak does not suit the form, whatever slots the caster has.
const UNSUITED = ["NI-68", "NI-69", "NI-70", "NI-R25"];

function suits({ tweak, refusals }: Way & { tweak: Tweak }): boolean {
  return tweak === "economised" || !refusals.some(({ rule }) => UNSUITED.includes(rule));
}

/** The tweaks as chips, each with its price. */
export function WayChips({ attempt: { options, setScene, setTerms } }: { attempt: Attempt }): ReactNode {
  return (
    <Loaded query={useView(useCaster("niyala"), "compare", options)}>
      {({ manners, tweaks }) => (
        <div className="stack gap-3">
          <ChoiceField
            label="Manner, and its chance to take effect"
            value={options.manner ?? "plain"}
            options={manners.map(({ manner, label, takesEffect }) => ({
              value: manner,
              label: `${label} · ${formatChance(takesEffect)}`,
            }))}
            onChange={(manner) => setScene({ manner })}
          />
          <ManyField
            label={`Tweaks, ${manners[0]?.preview.slots.used} of ${plural(manners[0]?.preview.slots.of ?? 0, "slot")}`}
            value={options.tweaks ?? []}
            options={tweaks
              .filter((way) => way.chosen || suits(way))
              .map((way) => ({ value: way.tweak, label: `${way.label} · ${TWEAK_PRICES[way.tweak](way)}` }))}
            onChange={(picked) => setTerms({ tweaks: picked })}
          />
        </div>
      )}
    </Loaded>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <span data-figure={label} className="flex flex-wrap items-baseline justify-between gap-x-2 leading-tight">
      <span className="text-sm text-soft">{label}</span> <b className="font-semibold">{children}</b>
    </span>
  );
}

/** The tweaks as cards, side by side. */
export function WayCards({ attempt: { options, setScene, setTerms } }: { attempt: Attempt }): ReactNode {
  const { manner: picked = "plain", tweaks: chosen = [] } = options;
  return (
    <Loaded query={useView(useCaster("niyala"), "compare", options)}>
      {({ manners, tweaks }) => {
        const best = Math.max(...manners.filter(({ manner }) => manner !== "methodical").map((way) => way.takesEffect));
        const standing = manners.find(({ manner }) => manner === picked)?.refusals ?? [];
        return (
          <>
            <fieldset className="grid grid-cols-2 gap-2 md:grid-cols-4">
              <legend className="label">Basic tweaks take no slot</legend>
              {manners.map(({ manner, label, bands, skill, casts, takesEffect, manoeuvres }) => (
                <button
                  key={manner}
                  type="button"
                  className="option px-2.5"
                  aria-pressed={manner === picked}
                  onClick={() => setScene({ manner })}
                >
                  <b className="font-serif text-xl leading-tight font-semibold">{label}</b>
                  <OddsBar bands={bands} />
                  <Line label="Skill">{formatAmount(skill)}</Line>
                  <Line label="Casts">{formatChance(casts)}</Line>
                  <Line label="Takes effect">{formatChance(takesEffect)}</Line>
                  <Line label="Time">{spanText(manoeuvres)}</Line>
                  <span className="text-sm leading-tight text-soft">{MANNER_NOTES[manner]}</span>
                  {manner !== "methodical" && takesEffect === best && (
                    <b className="text-sm text-boon">Best in a fight</b>
                  )}
                </button>
              ))}
            </fieldset>
            <fieldset className="grid grid-cols-2 gap-2 md:grid-cols-4">
              <legend className="label">These take a slot each</legend>
              {tweaks.map((way) => {
                const { tweak, label, refusals, preview } = way;
                const on = chosen.includes(tweak);
                const refusal = refusals.findLast(({ reason }) => !standing.some((other) => other.reason === reason));
                return (
                  <button
                    key={tweak}
                    type="button"
                    className="option px-2.5"
                    aria-pressed={on}
                    disabled={!on && !suits(way)}
                    onClick={() =>
                      setTerms({ tweaks: on ? chosen.filter((other) => other !== tweak) : [...chosen, tweak] })
                    }
                  >
                    <b className="font-serif text-xl leading-tight font-semibold">{label}</b>
                    {suits(way) && (
                      <span className="leading-tight first-letter:uppercase">
                        {TWEAK_PRICES[tweak](way)}
                        {tweak === "economised" && `, ${riskText(preview.gauge)}`}
                      </span>
                    )}
                    {refusal && <span className="text-sm leading-tight text-soft">{refusal.reason}</span>}
                  </button>
                );
              })}
            </fieldset>
          </>
        );
      }}
    </Loaded>
  );
}
