import type { SystemId } from "@grimoire/engine/systems";

export interface Treatment {
  gist: string;
  detail: string;
  rules: string[];
}

export const QUESTIONS: { topic: string; question: string; answers: Record<SystemId, Treatment> }[] = [
  {
    topic: "Cost",
    question: "What does a spell take from you?",
    answers: {
      aetherfall: {
        gist: "Exhaustion, by tier",
        detail: "A stronger result spends more EP. Half of whatever you cannot pay comes off your HP.",
        rules: ["AF-19", "AF-68"],
      },
      "iron-and-aether": {
        gist: "Mana, time or Health",
        detail: "Each doubling of the casting time saves 1 Mana, and each point that you lack costs 2 Health.",
        rules: ["IA-20", "IA-19"],
      },
      agate: {
        gist: "Strain, by result",
        detail: "A Success adds 1 Strain, whatever the Working. A Triumph clears 3.",
        rules: ["AG-15", "AG-14"],
      },
      niyala: {
        gist: "Feedback, which builds",
        detail: "No pool runs dry. Each success adds to your Tally, and passing your Threshold brings a calamity.",
        rules: ["NI-33", "NI-34"],
      },
      earthdawn: {
        gist: "Rounds of weaving",
        detail: "A spell from a matrix spends no points. Each thread takes a test, and each test takes a round.",
        rules: ["ED-45", "ED-46"],
      },
    },
  },
  {
    topic: "Failure",
    question: "What happens when it goes wrong?",
    answers: {
      aetherfall: {
        gist: "A misfire, and perhaps backlash",
        detail: "Each spell misfires in its own way. Backlash can burn you even when the spell works.",
        rules: ["AF-69", "AF-35"],
      },
      "iron-and-aether": {
        gist: "Others must stop you",
        detail: "There is no roll to cast. Damage can break your concentration, and misfires are an optional rule.",
        rules: ["IA-39", "IA-R42"],
      },
      agate: {
        gist: "A Setback or a Catastrophe",
        detail: "A Setback wastes the time, or gives a witch her Twist. A Catastrophe brings Backlash.",
        rules: ["AG-16", "AG-55", "AG-113"],
      },
      niyala: {
        gist: "Success is the danger",
        detail: "We charge nothing for a failed roll. Calamities come from the spells that work.",
        rules: ["NI-R5", "NI-34"],
      },
      earthdawn: {
        gist: "A lost round, or a Horror",
        detail: "A missed thread only delays you. Casting raw risks damage, and the mark of a Horror.",
        rules: ["ED-47", "ED-07", "ED-08"],
      },
    },
  },
  {
    topic: "Preparation",
    question: "What must be ready beforehand?",
    answers: {
      aetherfall: {
        gist: "A book, or nothing",
        detail: "A scholar casts what is written in their book. A wild caster has every spell of their schools.",
        rules: ["AF-21", "AF-25"],
      },
      "iron-and-aether": {
        gist: "Free hands and a voice",
        detail: "The chapter asks for no preparation. A glyph can store a spell ahead of time, as a trap.",
        rules: ["IA-03", "IA-04", "IA-57"],
      },
      agate: {
        gist: "It depends on the Method",
        detail:
          "A mage prepares Workings for +1 Effective Rank. A witch brings a Sympathy, or seals a Rite in a Vessel.",
        rules: ["AG-52", "AG-56", "AG-61"],
      },
      niyala: {
        gist: "Perhaps a conduit",
        detail: "Tweaks are chosen as you cast. Many trained mages need an attuned conduit.",
        rules: ["NI-65", "NI-80"],
      },
      earthdawn: {
        gist: "An attuned matrix",
        detail: "A matrix casts only the spell set in it. Changing that takes 10 minutes, or a test and Strain.",
        rules: ["ED-09", "ED-P13", "ED-P14"],
      },
    },
  },
  {
    topic: "Learning",
    question: "How do you gain new magic?",
    answers: {
      aetherfall: {
        gist: "Study, or a quest",
        detail: "A scholar studies, rolls and pays 2 or 3 XP for a spell. A wild caster wins a whole school for 7 XP.",
        rules: ["AF-85", "AF-91"],
      },
      "iron-and-aether": {
        gist: "Design your own",
        detail: "The chapter has no rule for learning spells. It prices a new one in Mana, from its parts.",
        rules: ["IA-82"],
      },
      agate: {
        gist: "Copy it into your book",
        detail: "A mage copies a Working with a Linguistics check. A poor copy corrupts its written safety.",
        rules: ["AG-37", "AG-41"],
      },
      niyala: {
        gist: "Each spell is a skill",
        detail: "Spells branch from a discipline's trunk skills, and take a teacher or enough to study from.",
        rules: ["NI-88", "NI-82"],
      },
      earthdawn: {
        gist: "One test a day",
        detail: "A Read and Write Magic Test puts a spell in your grimoire, even one above your Circle.",
        rules: ["ED-38", "ED-39", "ED-37"],
      },
    },
  },
];
