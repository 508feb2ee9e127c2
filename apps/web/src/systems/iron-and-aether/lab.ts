import type { Lab } from "@/features/odds/contract";

const plain = { caster: "arcanist", spell: "fireball", dial: "targets.0.rDef" };

export const lab: Lab<"iron-and-aether"> = {
  procedure: "cast",
  base: { targets: [{ name: "Target" }], contact: true },
  dials: [
    { label: "Target's R-DEF", paths: ["targets.0.rDef"], from: 0, to: 30, at: 5 },
    { label: "Arcane Power", paths: ["caster.proficiency"], from: 0, to: 10, at: 3 },
    { label: "Save DR", paths: ["caster.saveDr"], from: 2, to: 30, at: 10 },
    { label: "Mana in hand", paths: ["caster.mana"], from: 0, to: 15, at: 3 },
    { label: "Times slowed", paths: ["slowBy"], from: 0, to: 4, at: 0 },
    { label: "Mana, if the cost is open", paths: ["mana"], from: 1, to: 20, at: 3 },
  ],
  levers: () => [
    {
      label: "Sight",
      path: "sight",
      options: [
        { value: "seen", label: "Target seen" },
        { value: "unseen", label: "Target unseen" },
      ],
    },
    {
      label: "The target is",
      path: "targets.0.resistance",
      options: [
        { value: "none", label: "Neither resistant nor vulnerable" },
        { value: "resistant", label: "Resistant" },
        { value: "vulnerable", label: "Vulnerable" },
      ],
    },
  ],
  presets: [
    {
      ...plain,
      question: "What does casting blind cost?",
      outcome: "damage",
      setups: [{}, { set: { sight: "unseen" } }],
    },
    {
      ...plain,
      question: "How much Health does slowing a cast save?",
      dial: "caster.mana",
      outcome: "healthLost",
      setups: [{}, { set: { slowBy: 1 } }],
    },
    {
      ...plain,
      question: "How many Fireballs until the caster drops?",
      outcome: "damage",
      view: "endurance",
      setups: [{}, { set: { slowBy: 1 } }],
    },
  ],
};
