import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "niyala",
  name: "Niyala",
  tagline: "Every spell adds Feedback. Past your Threshold, calamity.",
  prefix: "NI",
  folder: "spells",
  noun: "spell",
  emblem: "M12 2l10 10-10 10L2 12ZM2 12h5.5L10 8l4 8 2.5-4H22",
  tools: [
    { slug: "cast", label: "Cast", blurb: "Cast with rolled or real dice, and see each price first." },
    { slug: "feedback", label: "Feedback", blurb: "Where a cost leaves your Tally, and how many more you can risk." },
    { slug: "tweaks", label: "Tweaks", blurb: "Loud, quiet or slow: every way to cast, side by side." },
    { slug: "day", label: "Day", blurb: "Run the clock: upkeep, charges, echoes and the ritual." },
    { slug: "learn", label: "Learn", blurb: "Price the Spellcaster quality, learn spells, attune a conduit." },
  ],
};
