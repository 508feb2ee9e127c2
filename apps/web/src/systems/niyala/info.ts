import type { SystemInfo } from "../contract";

export const info: SystemInfo = {
  id: "niyala",
  name: "Niyala",
  tagline: "Every spell adds Feedback. Past your Threshold, calamity.",
  prefix: "NI",
  folder: "spells",
  noun: "spell",
  emblem: "M12 2l10 10-10 10L2 12ZM2 12h5.5L10 8l4 8 2.5-4H22",
  tools: [{ slug: "cast", label: "Cast", blurb: "Cast with rolled or real dice, and see each price first." }],
};
