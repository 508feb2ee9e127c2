import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "aetherfall",
  name: "Aetherfall",
  tagline: "Roll under your target, then choose how hard to push.",
  prefix: "AF",
  folder: "spells",
  noun: "spell",
  emblem: "M12 2c.6 5 2.5 7.4 8 8-5.5.6-7.4 3-8 8-.6-5-2.5-7.4-8-8 5.5-.6 7.4-3 8-8ZM6 17v3m6 1v1.5m6-5.5v3",
  tools: [
    { slug: "cast", label: "Cast", blurb: "Cast with rolled or real dice, and see each price first." },
    { slug: "wild-effects", label: "Wild effects", blurb: "Track residue, escalation and the rests that clear them." },
    { slug: "area", label: "Area", blurb: "The balance of a place, and what it does to spells and guns." },
    { slug: "learn", label: "Learn", blurb: "Make a caster, study a new spell or win a new school." },
  ],
};
