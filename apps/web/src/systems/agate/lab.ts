import type { Lab } from "@/features/odds/contract";

const plain = { caster: "sorcerer", spell: "cinder-lash", dial: "caster.skills.affinity" };

export const lab: Lab<"agate"> = {
  procedure: "cast",
  base: { sympathy: true, story: true, toll: true, consent: true },
  dials: [
    {
      label: "Skill Rank",
      paths: ["caster.skills.affinity", "caster.skills.erudition", "caster.skills.lore"],
      from: 1,
      to: 12,
      at: 4,
    },
    { label: "Extra Boons", paths: ["caster.extra.boons"], from: 0, to: 6, at: 0 },
    { label: "Hindrances", paths: ["caster.extra.hindrances"], from: 0, to: 4, at: 0 },
    { label: "Dice added by Metamagic", paths: ["metamagic.dice"], from: 0, to: 12, at: 1 },
    { label: "Boons sacrificed", paths: ["metamagic.sacrifice"], from: 0, to: 2, at: 0 },
  ],
  levers: () => [
    {
      label: "Form",
      path: "form",
      options: [
        { value: undefined, label: "The caster's usual form" },
        { value: "cold", label: "Cold" },
        { value: "prepared", label: "Prepared" },
        { value: "charm", label: "Charm" },
        { value: "rite", label: "Rite" },
      ],
    },
    {
      label: "Failures",
      path: "tactics",
      options: [
        { value: undefined, label: "Buy nothing off" },
        { value: { payCatastrophe: true }, label: "Buy off Catastrophes" },
        { value: { paySetback: true, payCatastrophe: true }, label: "Buy off every failure" },
      ],
    },
  ],
  presets: [
    {
      ...plain,
      question: "Sorcerer, mage or witch, at equal Rank?",
      outcome: "works",
      setups: [{ set: { "caster.extra.boons": 0 } }, { caster: "mage" }, { caster: "witch" }],
    },
    {
      ...plain,
      question: "How many dice of Metamagic are too many?",
      dial: "metamagic.dice",
      outcome: "hp",
      setups: [{}],
    },
    {
      ...plain,
      question: "How fast does buying off failures bring Strain?",
      outcome: "strain",
      view: "endurance",
      setups: [{}, { set: { tactics: { paySetback: true, payCatastrophe: true } } }],
    },
  ],
  standIn: "The chapter gives no casting dice and no Workings, so these odds rest on ours.",
};
