import { baseSkill, type Caster, DAY, HOUR, levelOf, tweakSlots } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { usePlay } from "@/features/simulator/use-play";
import { CheckField } from "@/ui/fields";
import { plural, signed } from "@/ui/format";
import { BasisBadge } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";

const SCORES = {
  iq: { label: "IQ", min: 1, max: 200 },
  will: { label: "Will", min: 1, max: 200 },
  perception: { label: "Perception", min: 1, max: 200 },
  maxHp: { label: "Full HP", min: 1, max: 10_000 },
  injury: { label: "HP lost", min: 0, max: 100_000 },
  susceptibility: { label: "Magic Susceptibility", min: 0, max: 100 },
  unarmedSkill: { label: "Unarmed skill", min: 0, max: 200 },
  missileSkill: { label: "Missile skill", min: 0, max: 200 },
  threshold: {
    label: "Threshold",
    min: 0,
    max: 100_000,
    hint: <BasisBadge basis="stand-in">30 is a stand-in</BasisBadge>,
  },
  recovery: {
    label: "Recovery a day",
    min: 0,
    max: 100_000,
    hint: <BasisBadge basis="stand-in">8 is a stand-in</BasisBadge>,
  },
};

export function ScoreField({ of }: { of: keyof typeof SCORES }): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const field = SCORES[of];
  return (
    <NumberField
      {...field}
      value={sheet.caster[of]}
      onChange={(value) => editCaster(`Changed ${field.label}`, { [of]: value })}
    />
  );
}

const TRAITS = {
  manablooded: "Manablooded",
  spellcaster: "Spellcaster",
  requiresConduit: "Requires Conduit",
  selaphae: "Selaphae",
  bareHand: "Has a bare hand",
  dead: "Dead",
};

export function TraitField({ of }: { of: keyof typeof TRAITS }): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  return (
    <CheckField
      label={TRAITS[of]}
      value={sheet.caster[of]}
      onChange={(value) => editCaster(`Changed “${TRAITS[of]}”`, { [of]: value })}
    />
  );
}

export function TallyField(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { start } = usePlay("niyala");
  const { spells, disciplines, unstableMagery, field } = sheet.caster.calamities;
  const afflicted = spells.length + disciplines.length + field > 0 || unstableMagery;
  // Reaching 0 ends calamities, which is the engine's to do and worth a line in the log.
  const change = (tally: number): void =>
    tally === 0 && afflicted
      ? start("Cleared the Tally", "setTally", { tally })
      : editCaster("Changed the Tally", { tally });
  return <NumberField label="Tally" min={0} max={1_000_000} value={sheet.caster.tally} onChange={change} />;
}

/** Corrects the clock. Everything timed moves with it, so nothing expires and no day's recovery is had. */
export function ClockFields(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { clock, rituals, echoes, running } = sheet.caster;
  const day = 1 + Math.floor(clock / DAY);
  const hour = Math.floor((clock % DAY) / HOUR);
  function shift(seconds: number): void {
    const moved = (moment: number): number => Math.max(0, moment + seconds);
    editCaster("Set the clock", {
      clock: moved(clock),
      rituals: rituals.map(moved),
      echoes: echoes.map((echo) => ({ ...echo, fadesAt: moved(echo.fadesAt) })),
      running: running.map(({ charge, ...spell }) => ({
        ...spell,
        endsAt: moved(spell.endsAt),
        charge: charge && { ...charge, readyAt: moved(charge.readyAt) },
      })),
    });
  }
  return (
    <>
      <NumberField label="Day" min={1} max={100_000} value={day} onChange={(now) => shift((now - day) * DAY)} />
      <NumberField label="Hour" min={0} max={23} value={hour} onChange={(now) => shift((now - hour) * HOUR)} />
    </>
  );
}

type Named = Pick<Caster["spells"][number], "id" | "name">;

/** One spell's level, typed as the skill that it gives. */
export function SkillField({ spell: { id, name }, label = "Skill" }: { spell: Named; label?: string }): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { spells } = sheet.caster;
  const base = baseSkill(sheet.caster);
  const level = levelOf(sheet.caster, id);
  function change(skill: number | undefined): void {
    if (skill === undefined) return;
    const known = { id, name, level: skill - base };
    const listed = spells.some((spell) => spell.id === id);
    editCaster(`Changed skill with ${name}`, {
      spells: listed ? spells.map((spell) => (spell.id === id ? known : spell)) : [...spells, known],
    });
  }
  const shared = { label, min: base - 100, max: base + 100, onChange: change };
  return level === null ? (
    <OptionalNumberField {...shared} placeholder="none" from={base} value={undefined} hint="Not learnt" />
  ) : (
    <NumberField
      {...shared}
      value={base + level}
      hint={`Level ${signed(level)}, ${plural(tweakSlots(level), "slot")}`}
    />
  );
}
