import { TWEAK_LABELS, TWEAKS } from "@grimoire/engine/niyala";
import type { Lab } from "@/features/odds/contract";
import { labelled } from "@/ui/fields";

const plain = { caster: "freelance-mage", spell: "kindle", dial: "caster.tally" };
const flashover = { form: "Flashover" };
const MANNERS = { plain: "Plain", pronounced: "Pronounced", subdued: "Subdued", methodical: "Methodical" };

export const lab: Lab<"niyala"> = {
  procedure: "cast",
  base: { subjects: [{ resistance: 11 }] },
  dials: [
    { label: "Tally", paths: ["caster.tally"], from: 0, to: 80, at: 28 },
    { label: "Threshold", paths: ["caster.threshold"], from: 10, to: 60, at: 30 },
    { label: "Modifier to skill", paths: ["modifier"], from: -10, to: 10, at: 0 },
    { label: "Subject's resistance", paths: ["subjects.0.resistance"], from: 6, to: 20, at: 11 },
    { label: "Yards away", paths: ["distance"], from: 0, to: 30, at: 0 },
  ],
  levers: ({ forms }) => [
    { label: "Form", path: "form", options: labelled(forms.map(({ name }) => name)) },
    {
      label: "Basic tweak",
      path: "manner",
      options: Object.entries(MANNERS).map(([value, label]) => ({ value, label })),
    },
    {
      label: "Slotted tweak",
      path: "tweaks",
      options: [
        { value: [], label: "No slotted tweak" },
        ...TWEAKS.map((tweak) => ({ value: [tweak], label: TWEAK_LABELS[tweak] })),
      ],
    },
  ],
  presets: [
    {
      ...plain,
      question: "At what Tally does a big spell turn dangerous?",
      outcome: "calamity",
      setups: [{ set: flashover }, { set: { ...flashover, tweaks: ["economised"] } }],
    },
    {
      ...plain,
      question: "Does casting loudly help against resistance?",
      spell: "control-thoughts",
      dial: "subjects.0.resistance",
      outcome: "takesEffect",
      setups: ["plain", "pronounced", "subdued"].map((manner) => ({ set: { form: "Halt Thought", manner } })),
    },
    {
      ...plain,
      question: "How many casts until a calamity?",
      dial: "modifier",
      outcome: "calamity",
      view: "endurance",
      setups: [{ set: flashover }, { set: { form: "Cinder Shot" } }],
    },
  ],
  standIn: "Niyala publishes no spell list, so the built-in spells and their costs are ours.",
};
