import type { ReactNode } from "react";
import { RuleLink } from "@/ui/rule-link";
import { Steps } from "@/ui/steps";
import type { SystemPages } from "../contract";
import { StatBlock } from "./stat-block";

function Overview(): ReactNode {
  return (
    <Steps
      steps={{
        "One Working, three Methods": (
          <>
            A sorcerer improvises it, and bends it with <RuleLink rule="AG-17">Metamagic</RuleLink>. A mage casts it
            from a <RuleLink rule="AG-30">spellbook</RuleLink>, cold or prepared. A witch holds its{" "}
            <RuleLink rule="AG-08">Sympathy</RuleLink>, and works it as a quick Charm or a long Rite.
          </>
        ),
        "Make the check": (
          <>
            Roll two dice and your Boons, with your Skill set against the Difficulty, for a Triumph, Success, Setback or
            Catastrophe. The game's own dice are not known to us: enter the degree from your table, or use our{" "}
            <RuleLink rule="AG-S1">stand-in dice</RuleLink>.
          </>
        ),
        "Bear the Strain": (
          <>
            A Success costs 1 Strain and a Triumph <RuleLink rule="AG-14">clears 3</RuleLink>. A Setback fizzles, or{" "}
            <RuleLink rule="AG-55">twists</RuleLink> for a witch, and a Catastrophe brings{" "}
            <RuleLink rule="AG-113">Backlash</RuleLink>. More Strain can <RuleLink rule="AG-R5">buy off</RuleLink>{" "}
            either.
          </>
        ),
        "Join a Circle": (
          <>
            Up to eleven Voices bank <RuleLink rule="AG-81">Cohesion</RuleLink> for one Anchor. Every 3 make a{" "}
            <RuleLink rule="AG-89">tier</RuleLink>, which makes the Working greater or the cast surer, and makes any
            Backlash on the way worse.
          </>
        ),
      }}
    />
  );
}

export const pages: SystemPages<"agate"> = { Overview, StatBlock };
