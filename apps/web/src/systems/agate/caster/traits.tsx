import type { Caster } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { Fold, labelled, ManyField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";
import type { CasterProps } from "./fields";
import { WordsField } from "./words-field";

const FIGURED_FEATS = ["Marginalia", "Steady Hand"];

/** What a Working's prerequisites may ask for, other than Skills. */
export function Traits({ caster, onChange }: CasterProps): ReactNode {
  const { attributes } = caster;
  const mage = caster.method === "inscribed";
  const setFeats = (feats: string[]): void => onChange("Changed Feats", { feats });
  const setAttributes = (to: Caster["attributes"]): void => onChange("Changed Attributes", { attributes: to });
  return (
    <Fold title="Feats, Attributes and story">
      {mage && (
        <ManyField
          label="Feats for the book"
          value={caster.feats}
          options={labelled(FIGURED_FEATS)}
          onChange={setFeats}
        />
      )}
      <WordsField label="Feats" most={98} longest={60} value={caster.feats} onChange={setFeats} />
      <WordsField
        label="Attributes"
        most={30}
        longest={60}
        value={attributes.map(({ name }) => name)}
        onChange={(names) =>
          setAttributes(names.map((name) => attributes.find((held) => held.name === name) ?? { name, rank: 1 }))
        }
      />
      <div className="fields empty:hidden">
        {attributes.map(({ name, rank }) => (
          <NumberField
            key={name}
            label={name}
            min={0}
            max={30}
            value={rank}
            onChange={(to) => setAttributes(attributes.map((held) => (held.name === name ? { name, rank: to } : held)))}
          />
        ))}
      </div>
      <WordsField
        label="Story conditions met"
        most={200}
        longest={400}
        value={caster.story}
        onChange={(story) => onChange("Changed the story", { story })}
      />
      <WordsField
        label="Sympathies carried"
        most={200}
        longest={400}
        value={caster.sympathies}
        onChange={(sympathies) => onChange("Changed Sympathies", { sympathies })}
      />
    </Fold>
  );
}
