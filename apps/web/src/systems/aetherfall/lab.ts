import { PATH_LABELS, PATHS, TACTIC_LABELS, TACTICS } from "@grimoire/engine/aetherfall";
import type { Lab } from "@/features/odds/contract";
import { labelled } from "@/ui/fields";

const plain = { caster: "scholar", spell: "force", dial: "baseTarget" };

export const lab: Lab<"aetherfall"> = {
  procedure: "cast",
  base: { assumeKnown: true },
  dials: [
    {
      label: "Target before the wild +10",
      paths: ["baseTarget"],
      from: 1,
      to: 100,
      at: 50,
      needs: { "caster.target": null },
    },
    { label: "EP already lost", paths: ["caster.epLost"], from: 0, to: 36, at: 0 },
    { label: "Casting skill", paths: ["caster.skill"], from: 0, to: 5, at: 2 },
    { label: "Area balance", paths: ["area.balance"], from: -25, to: 25, at: 0 },
  ],
  levers: () => [
    { label: "Path", path: "caster.path", options: labelled(PATHS, PATH_LABELS) },
    { label: "After the roll", path: "tactic", options: labelled(TACTICS, TACTIC_LABELS) },
  ],
  presets: [
    {
      ...plain,
      question: "Is the wild path too good?",
      outcome: "result.misfire",
      setups: [{}, { set: { "caster.path": "wild" } }],
    },
    {
      ...plain,
      question: "What does pushing cost in backlash?",
      outcome: "backlash",
      setups: [{}, { set: { tactic: "push" } }, { set: { tactic: "lowest" } }],
    },
    {
      ...plain,
      question: "How many Mends are in a scholar?",
      spell: "mend",
      outcome: "exhaustion",
      view: "endurance",
      setups: [{}, { set: { tactic: "lowest" } }],
    },
    {
      ...plain,
      question: "Does the house rule on ties matter?",
      outcome: "result.misfire",
      setups: [{ set: { "caster.path": "wild" } }, { set: { "caster.path": "wild", "switches.wildTie": "first" } }],
    },
  ],
};
