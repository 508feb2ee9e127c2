import { SCHOOL_LABELS, SCHOOLS, type School, STARTING_PICKS } from "@grimoire/engine/agate";
import { type ReactNode, useState } from "react";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField, labelled, ManyField, SelectField } from "@/ui/fields";
import { plural } from "@/ui/format";
import { BasisBadge } from "@/ui/notices";
import { RuleLink } from "@/ui/rule-link";
import { byDifficulty } from "./at-hand";
import { withDifficulty } from "./cast";

export function StartingBook(): ReactNode {
  const caster = useCaster("agate");
  const entries = useEntries("agate");
  const [picks, setPicks] = useState<string[]>([]);
  const [story, setStory] = useState(false);
  const cantrips = entries.filter(({ difficulty }) => difficulty === 0);
  const offered = entries.filter((entry) => STARTING_PICKS.some(({ difficulty }) => entry.difficulty === difficulty));
  const shelf = useView(caster, "shelf", { spells: offered, story }).data;
  const spells = [...cantrips, ...offered.filter(({ id }) => picks.includes(id))];

  return (
    <>
      <div>
        <h2>A starting spellbook</h2>
        <p className="reading mt-1 text-soft">
          It comes with all {plural(cantrips.length, "cantrip")}.{" "}
          <RuleLink rule="AG-33">Pick six Workings more.</RuleLink>
        </p>
      </div>
      {STARTING_PICKS.map(({ difficulty, count }) => {
        const row = offered
          .filter((entry) => entry.difficulty === difficulty)
          .map((entry) => ({ entry, barred: shelf?.find(({ id }) => id === entry.id)?.refusals.pick[0]?.reason }))
          .sort((one, other) => Number(Boolean(one.barred)) - Number(Boolean(other.barred)));
        const taken = row.filter(({ entry }) => picks.includes(entry.id)).length;
        return (
          <fieldset key={difficulty}>
            <legend className="label">
              Difficulty {difficulty}: {taken} of {count} picked
            </legend>
            <div className="grid gap-2 sm:grid-cols-2">
              {row.map(({ entry: { id, name, summary }, barred }) => {
                const picked = picks.includes(id);
                return (
                  <button
                    key={id}
                    type="button"
                    className="option gap-0"
                    aria-pressed={picked}
                    disabled={!picked && (!shelf || Boolean(barred) || taken >= count)}
                    onClick={() => setPicks(picked ? picks.filter((other) => other !== id) : [...picks, id])}
                  >
                    <b className="font-serif text-lg">{name}</b>{" "}
                    <span className="text-sm leading-snug text-soft">{barred ?? summary}</span>
                  </button>
                );
              })}
            </div>
          </fieldset>
        );
      })}
      <CheckField label="The Weaver agrees to any story prerequisites" value={story} onChange={setStory} />
      <Act system="agate" procedure="startBook" options={{ spells, picks, story }} primary>
        Start the spellbook
      </Act>
    </>
  );
}

export function Formulary(): ReactNode {
  const [school, setSchool] = useState<School>("archemancy");
  const [granted, setGranted] = useState<string[]>([]);
  const offered = useEntries("agate")
    .filter((entry) => entry.school === school || entry.otherSchools.includes(school))
    .sort(byDifficulty);
  const spells = offered.filter(({ id }) => granted.includes(id));
  return (
    <>
      <SelectField label="School" value={school} options={labelled(SCHOOLS, SCHOOL_LABELS)} onChange={setSchool} />
      <ManyField
        label="Workings that it grants"
        value={granted}
        options={offered.map((entry) => ({ value: entry.id, label: withDifficulty(entry) }))}
        onChange={setGranted}
      />
      <p className="text-sm text-soft">
        <BasisBadge basis="stand-in" /> The game's sets are not known, so{" "}
        <RuleLink rule="AG-S7">you say what is in yours</RuleLink>.
      </p>
      <Act system="agate" procedure="takeFormulary" options={{ school, spells }} disabled={spells.length === 0}>
        {`Take the ${SCHOOL_LABELS[school]} Formulary`}
      </Act>
    </>
  );
}
