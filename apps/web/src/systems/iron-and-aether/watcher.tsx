import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField, ManyField } from "@/ui/fields";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import { optionsOf, PLAIN_SKILL, SkillFields } from "./fields";

export const WATCHING_SKILLS = { perception: "Perception", arcana: "Arcana" };
const SIGNS = { gestures: "The gestures", sound: "The sound" };
const TRAITS = { sees: "Sees you", hears: "Hears you", spellcaster: "Is a spellcaster" };

/** Whether an onlooker notices a cast, and can name its spell. */
export function Watcher(): ReactNode {
  const [hidden, setHidden] = useSetting<(keyof typeof SIGNS)[]>("watcher.hidden", ["gestures", "sound"]);
  const [traits, setTraits] = useSetting<(keyof typeof TRAITS)[]>("watcher.traits", ["sees", "hears"]);
  const [uses, setUses] = useSetting<keyof typeof WATCHING_SKILLS>("watcher.uses", "perception");
  const [skills, setSkills] = useSetting("watcher.skills", {
    hands: PLAIN_SKILL,
    voice: PLAIN_SKILL,
    perception: PLAIN_SKILL,
    arcana: PLAIN_SKILL,
  });
  const [dr, setDr] = useSetting("watcher.dr", 10);
  const spellcaster = traits.includes("spellcaster");
  const { hands, voice, perception, arcana } = skills;
  const options = {
    sleightOfHand: hidden.includes("gestures") ? hands : undefined,
    beguilement: hidden.includes("sound") ? voice : undefined,
    watcher: { sees: traits.includes("sees"), hears: traits.includes("hears"), spellcaster, uses, perception, arcana },
    dr,
  };
  const odds = useOdds(useCaster("iron-and-aether"), "watch", options);
  const fieldsOf = (key: keyof typeof skills, name: string): ReactNode => (
    <SkillFields name={name} value={skills[key]} onChange={(skill) => setSkills({ ...skills, [key]: skill })} />
  );
  return (
    <>
      <ManyField label="You try to hide" value={hidden} options={optionsOf(SIGNS)} onChange={setHidden} />
      <ManyField label="The watcher" value={traits} options={optionsOf(TRAITS)} onChange={setTraits} />
      <Loaded query={odds}>{({ measures }) => <OddsStrip bands={measures.result.bands} />}</Loaded>
      <Act system="iron-and-aether" procedure="watch" options={options} dice>
        Roll for the watcher
      </Act>
      {options.sleightOfHand && fieldsOf("hands", "Your Sleight of Hand")}
      {options.beguilement && fieldsOf("voice", "Your Beguilement")}
      {hidden.length > 0 && (
        <ChoiceField
          label="The watcher opposes with"
          value={uses}
          options={optionsOf(WATCHING_SKILLS)}
          onChange={setUses}
        />
      )}
      {hidden.length > 0 && uses === "perception" && fieldsOf("perception", "Their Perception")}
      {(!spellcaster || uses === "arcana") && fieldsOf("arcana", "Their Arcana")}
      {!spellcaster && (
        <div className="fields">
          <NumberField label="DR to name it" min={0} max={1000} hint="The GM sets it." value={dr} onChange={setDr} />
        </div>
      )}
    </>
  );
}
