import { DEFENCE_LABELS, elementsOf, glyphBars, outlineOf } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { Wording } from "@/features/reference/wording";
import { Figure, Figures } from "@/ui/figures";
import { RuleLink } from "@/ui/rule-link";
import { Steps } from "@/ui/steps";
import type { SystemPages } from "../contract";
import { AreaFigure } from "./area-figure";

function StatBlock({ entry }: { entry: EntryOf<"iron-and-aether"> }): ReactNode {
  const { mana, time, range, damage, save, duration, concentration, area, effects, modifications } = entry;
  const outline = outlineOf(area);
  const [bar] = glyphBars(entry);
  const traits = {
    "Mana Cost": mana.text,
    "Casting Time": time?.text,
    Range: range.text,
    Damage: damage?.text,
    "Reduced by": damage && damage.reducedBy !== "r-def" && DEFENCE_LABELS[damage.reducedBy],
    Save: save?.text,
    Duration: `${duration.text}${concentration ? " (Concentration)" : ""}`,
    "Area of Effect": area?.text,
    Element: elementsOf(entry.lists).join(", "),
  };
  return (
    <>
      <Figures>
        {Object.entries(traits).map(
          ([label, text]) =>
            text && (
              <Figure key={label} label={label}>
                {text}
              </Figure>
            ),
        )}
      </Figures>
      {effects.length > 0 && (
        <div>
          <h2 className="eyebrow mb-1.5">Notable Effects</h2>
          <ul className="reading grid list-disc gap-1.5 pl-5 marker:text-accent">
            {effects.map((effect, index) => (
              <li key={index}>
                <Wording system="iron-and-aether">{effect}</Wording>
              </li>
            ))}
          </ul>
        </div>
      )}
      {modifications.length > 0 && (
        <div>
          <h2 className="eyebrow mb-1.5">Modifications</h2>
          <dl>
            {modifications.map(({ text, effect }, index) => (
              <div
                key={index}
                className="grid break-inside-avoid grid-cols-[5.5rem_minmax(0,1fr)] items-baseline gap-x-3 border-t border-rule py-2"
              >
                <dt className="leading-tight font-semibold text-accent">{text}</dt>
                <dd className="reading">
                  <Wording system="iron-and-aether">{effect}</Wording>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      {outline && <AreaFigure of={outline} />}
      <p className="text-sm text-soft">
        {bar?.reason ?? "It can be set as a glyph."} <RuleLink rule={bar?.rule ?? "IA-64"} />
      </p>
    </>
  );
}

function Overview(): ReactNode {
  return (
    <Steps
      steps={{
        "Gesture, and make a sound": (
          <>
            There is no roll to cast. You need <RuleLink rule="IA-05">your hands and your voice</RuleLink>, a{" "}
            <RuleLink rule="IA-26">line of sight</RuleLink>, and no <RuleLink rule="IA-06">hindering armor</RuleLink>{" "}
            for anything above 1 Mana.
          </>
        ),
        "Pay in Mana, time or Health": (
          <>
            Each <RuleLink rule="IA-20">doubling of the casting time</RuleLink> saves 1 Mana. Whatever your pool cannot
            cover is <RuleLink rule="IA-19">overdrawn</RuleLink>, at 2 Health a point.
          </>
        ),
        "Hold your focus": (
          <>
            A hit while you cast, or while you keep up your one <RuleLink rule="IA-41">Concentration spell</RuleLink>,
            calls for a <RuleLink rule="IA-39">Willpower save</RuleLink> against twice the damage.
          </>
        ),
        "Let it land, or let it wait": (
          <>
            Damage grows with your <RuleLink rule="IA-30">Arcane Power</RuleLink>, and targets{" "}
            <RuleLink rule="IA-34">save</RuleLink> against your DR. Or leave the spell in a{" "}
            <RuleLink rule="IA-64">glyph</RuleLink>, for whoever comes by in the next six days.
          </>
        ),
      }}
    />
  );
}

export const pages: SystemPages<"iron-and-aether"> = { Overview, StatBlock };
