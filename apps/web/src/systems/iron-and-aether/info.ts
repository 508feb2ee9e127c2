import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "iron-and-aether",
  name: "Iron & Aether",
  tagline: "Pay in Mana, in time, or in your own Health.",
  prefix: "IA",
  folder: "spells",
  noun: "spell",
  emblem: "M12 2l8.5 5v10L12 22l-8.5-5V7ZM12 7c2 2.5 3.5 4.2 3.5 6a3.5 3.5 0 0 1-7 0c0-1.8 1.5-3.5 3.5-6Z",
  tools: [
    { slug: "cast", label: "Cast", blurb: "Weigh Mana against time and Health, then roll or use real dice." },
    { slug: "glyphs", label: "Glyphs", blurb: "Set a spell as a trap, then spot, trigger or dispel it." },
    { slug: "portal", label: "Portal", blurb: "The chance to arrive, and a map of where a miss opens." },
    { slug: "design", label: "Design", blurb: "Price a new spell line by line, beside others of like cost." },
  ],
};
