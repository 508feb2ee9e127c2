import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "earthdawn",
  name: "Earthdawn",
  tagline: "Weave the threads round by round, and mind the Horrors.",
  prefix: "ED",
  folder: "spells",
  noun: "spell",
  emblem: "M2 17h20M6 17a6 6 0 0 1 12 0M12 4v4M4.5 7.5 7 10m12.5-2.5L17 10M6 21h12",
  tools: [
    { slug: "cast", label: "Cast", blurb: "Attune, weave and cast round by round, with rolled or real dice." },
    { slug: "planner", label: "Planner", blurb: "Will it land in time, and how many threads should each round try?" },
    { slug: "methods", label: "Methods", blurb: "Matrix, grimoire and raw magic side by side, in every region." },
    { slug: "learn", label: "Learn", blurb: "Study alone or with a teacher, spend Spell Points, buy talents." },
    { slug: "steps", label: "Steps", blurb: "Roll any step, and print a one-page table of chances." },
  ],
};
