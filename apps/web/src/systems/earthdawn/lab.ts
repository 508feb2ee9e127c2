import { METHOD_LABELS, METHODS, TACTIC_LABELS, TACTICS } from "@grimoire/engine/earthdawn";
import type { Lab } from "@/features/odds/contract";
import { labelled } from "@/ui/fields";

const plain = { caster: "scholar", spell: "astral-sense", dial: "caster.threadWeaving.step" };
const REGIONS = { safe: "Safe", open: "Open", tainted: "Tainted", corrupt: "Corrupt" };

export const lab: Lab<"earthdawn"> = {
  procedure: "wholeCast",
  base: {},
  dials: [
    { label: "Thread Weaving step", paths: ["caster.threadWeaving.step"], from: 4, to: 30, at: 12 },
    { label: "Spellcasting step", paths: ["caster.spellcasting.step"], from: 4, to: 30, at: 12 },
    { label: "Target's Spell Defense", paths: ["target.spellDefense"], from: 2, to: 30, at: 8 },
    { label: "Own Spell Defense", paths: ["caster.spellDefense"], from: 4, to: 20, at: 10 },
    { label: "Casting difficulty, if open", paths: ["castingDifficulty"], from: 2, to: 30, at: 8 },
  ],
  levers: () => [
    { label: "Method", path: "method", options: labelled(METHODS, METHOD_LABELS) },
    { label: "Weaving", path: "tactic", options: labelled(TACTICS, TACTIC_LABELS) },
    { label: "Region", path: "region", options: Object.entries(REGIONS).map(([value, label]) => ({ value, label })) },
  ],
  presets: [
    {
      ...plain,
      question: "Weave threads singly, or all at once?",
      outcome: "rounds",
      setups: [{ set: { tactic: "singly" } }, { set: { tactic: "together" } }],
    },
    {
      ...plain,
      question: "How risky is raw magic, by region?",
      dial: "caster.spellDefense",
      outcome: "marked",
      setups: ["open", "tainted", "corrupt"].map((region) => ({ set: { method: "raw", region } })),
    },
    {
      ...plain,
      question: "How much does Spell Defense blunt a Mind Dagger?",
      spell: "mind-dagger",
      dial: "target.spellDefense",
      outcome: "damage",
      setups: [{}],
    },
  ],
};
