import type * as z from "zod/mini";
import type { Template } from "../../core/system.ts";
import type { casterSchema } from "./caster.ts";

export const templates: readonly Template<{ caster: z.input<typeof casterSchema> }>[] = [
  {
    id: "freelance-mage",
    label: "Freelance mage",
    blurb: "Every discipline at skill 12, with one tweak slot and an attuned staff.",
    sheet: {
      caster: {
        name: "Freelance mage",
        iq: 14,
        will: 13,
        perception: 12,
        missileSkill: 12,
        defaultLevel: 3,
        conduit: { name: "Staff", reach: 2, skill: 12 },
      },
    },
  },
  {
    id: "security-mage",
    label: "Security mage",
    blurb: "Formally trained in three disciplines, with two tweak slots, and helpless without a Conduit Firearm.",
    sheet: {
      caster: {
        name: "Security mage",
        iq: 13,
        will: 12,
        perception: 12,
        maxHp: 12,
        unarmedSkill: 12,
        missileSkill: 14,
        defaultLevel: 6,
        requiresConduit: true,
        disciplines: ["thermal", "kinetic", "manamatter"],
        conduit: { name: "Service pistol", firearm: true },
      },
    },
  },
  {
    id: "clinic-healer",
    label: "Clinic healer",
    blurb: "A Selaphae who knows only Cellular magic, and does best with time to be methodical.",
    sheet: {
      caster: {
        name: "Clinic healer",
        iq: 12,
        will: 11,
        perception: 11,
        selaphae: true,
        susceptibility: 2,
        defaultLevel: 4,
        requiresConduit: true,
        disciplines: ["cellular"],
        conduit: { name: "Gloves" },
      },
    },
  },
  {
    id: "overdrawn-runner",
    label: "Overdrawn runner",
    blurb: "Late in a bad night, at Tally 28: almost any spell risks a calamity.",
    sheet: {
      caster: { name: "Overdrawn runner", iq: 13, will: 12, defaultLevel: 4, tally: 28, clock: 22 * 3600 },
    },
  },
];
