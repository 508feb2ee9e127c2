import { REST_LABELS, RESTS, type Rest, SECONDS } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField, labelled } from "@/ui/fields";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { OptionalNumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

export function Rests(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const [length, setLength] = useSetting<Rest>("rests.length", "night");
  const [manaDice, setManaDice] = useSetting<number>("rests.manaDice");
  const quick = length === "quick";
  const options = { length, manaDice };
  const odds = useOdds(caster, "rest", options);
  const { restDice, quickRestsLeft } = useView(caster, "sheet", {}).data ?? {};
  return (
    <>
      <ChoiceField label="Length of rest" value={length} options={labelled(RESTS, REST_LABELS)} onChange={setLength} />
      {quick && (
        <div className="fields">
          <OptionalNumberField
            label="d6s of Mana"
            min={0}
            max={50}
            placeholder={String(restDice ?? "")}
            from={restDice}
            value={manaDice}
            onChange={setManaDice}
          />
        </div>
      )}
      <Loaded query={odds}>
        {({ measures }) => (
          <Figures>
            <MeasureFigure of={measures.mana} label={quick ? "Average Mana after" : "Mana after"} />
            <MeasureFigure of={measures.health} label={quick ? "Average Health after" : "Health after"} />
            {quick && <Figure label="Quick rests left">{quickRestsLeft}</Figure>}
          </Figures>
        )}
      </Loaded>
      <Act
        system="iron-and-aether"
        procedure="rest"
        options={options}
        title={REST_LABELS[length]}
        dice={quick}
        disabled={odds.data?.status === "refused"}
      >
        Rest
      </Act>
    </>
  );
}

const SPANS = {
  "Someone else's turn": 0,
  "3 seconds": SECONDS.turn,
  "1 minute": SECONDS.minute,
  "1 hour": SECONDS.hour,
  "1 day": SECONDS.day,
};

export function PassTime({ least = 0 }: { least?: number }): ReactNode {
  return (
    <fieldset>
      <legend className="label">Let time pass</legend>
      <div className="flex flex-wrap gap-2">
        {Object.entries(SPANS)
          .filter(([, seconds]) => seconds >= least)
          .map(([label, seconds]) => (
            <Act
              key={label}
              system="iron-and-aether"
              procedure="wait"
              options={{ seconds }}
              title={seconds > 0 ? `${label} passed` : label}
            >
              {label}
            </Act>
          ))}
      </div>
    </fieldset>
  );
}
