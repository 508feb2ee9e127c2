import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "agate",
  name: "Agate",
  tagline: "Three Methods, nine Schools, and Circles of up to twelve.",
  prefix: "AG",
  folder: "workings",
  noun: "Working",
  emblem:
    "M12 2.5c5 0 9.5 4 9.5 9s-3.5 10-9.5 10-9.5-4-9.5-9 4.5-10 9.5-10ZM12.5 6.5c3 0 5 2.2 5 5s-2 6-5.5 6-5-2.2-5-5 2.5-6 5.5-6ZM12.5 10.2a1.7 1.9 0 1 0 .1 0Z",
  tools: [
    { slug: "cast", label: "Cast", blurb: "Sorcery with Metamagic, spells from the book, Charms and Rites." },
    { slug: "at-hand", label: "At hand", blurb: "What your caster can cast right now, and why not the rest." },
    { slug: "spellbook", label: "Book", blurb: "Start a mage's spellbook, copy into it, prepare and swap." },
    { slug: "vessels", label: "Vessels", blurb: "Seal a witch's Rites against her Capacity, and release them." },
    { slug: "circle", label: "Circle", blurb: "Bank Cohesion with 3 to 12 casters, and know when to stop." },
  ],
};
