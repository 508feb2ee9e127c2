import { branches } from "../../core/branches.ts";
import type { CategorySummary } from "../../core/measures.ts";
import type { Outlook } from "../../core/system.ts";
import { tallyOf } from "../../core/tally.ts";
import { cast, castRefusals } from "./cast.ts";
import { type CastInput, planCast } from "./cast-plan.ts";
import type { Sheet, Switches } from "./sheet.ts";
import type { Spell } from "./spell.ts";
import { meanPotency } from "./spell-dice.ts";
import { TIERS } from "./vocabulary.ts";

const BARE = { dice: [] };
const NO_DICE = { tiers: { weak: BARE, standard: BARE, strong: BARE, spectacular: BARE }, misfire: BARE };

/** A caster's prospects with a spell, keeping whatever tier is rolled. */
export function outlook({ caster, area }: Sheet, spell: Spell, switches: Switches): Outlook {
  const input: CastInput = {
    caster,
    area,
    switches,
    spell,
    exhaustion: {},
    assumeKnown: false,
    modifier: 0,
    tactic: "keep",
    conditionsHold: true,
  };
  // The spell's own dice change none of these figures, and a homebrew spell can have a great many.
  const plan = planCast({ ...input, spell: { ...spell, ...NO_DICE } }, false);

  const tally = tallyOf({ result: cast.measures.result });
  let cost = 0;
  let risk = 0;
  branches(
    (table) => cast.run(plan, table),
    (outcome, chance) => {
      tally.add(outcome, chance);
      cost += outcome.exhaustion * chance;
      if (outcome.backlash) risk += chance;
    },
  );
  const { bands, chances } = tally.summaries().result as CategorySummary;

  let effect: number | null = null;
  for (const tier of TIERS) {
    const potency = meanPotency(spell.tiers[tier]);
    if (potency !== null) effect = (effect ?? 0) + potency * (chances[tier] as number);
  }
  return {
    bands,
    chance: 1 - (chances.misfire as number),
    cost: TIERS.every((tier) => typeof spell.exhaustion[tier] === "number") ? cost : null,
    risk,
    effect,
    modifiers: plan.target.parts,
    refusals: castRefusals(input),
  };
}
