/** Matches dice notation inside a sentence. */
const DICE = /(?<![\p{L}\d.])\d{0,3}d\d{1,4}(?: ?[+\-−] ?(?:\d{0,3}d\d{1,4}|\d{1,4})){0,5}(?![\p{L}\d])/giu;

/** Dice, with the words on either side of them as far as the sentence or the next dice, in lower case. */
export interface Mention {
  dice: string;
  before: string;
  after: string;
}

export function diceIn(text: string): string[] {
  return (text.match(DICE) ?? []).map((dice) => dice.toLowerCase().replaceAll(" ", "").replace("−", "-"));
}

// Alternatives, conditions and repeats all leave it to the table whether and how often the dice are rolled.
const UNSETTLED =
  /\b(or|if|unless|when|whenever|per|every|next|up to|instead|less|fewer|reduces?|absorbs?|blocks?|prevents?|resists?|ignores?)\b|\beach (round|turn|minute|hour|level|time)/;
const ARITHMETIC = {
  before: /(\w ?\+|[×*/−]|\d ?x| -|\b(times|half|twice|double|plus|minus)) ?$/,
  after: /^ ?([+×*/−-]|(x|times|plus|minus)\b|x\d)/,
};

/** The dice in some wording that are plainly rolled once, as they stand. */
export function plainDiceIn(text: string): Mention[] {
  return text
    .toLowerCase()
    .split(/[.;!?](?:\s|$)|\n/)
    .filter((sentence) => !UNSETTLED.test(sentence))
    .flatMap((sentence) => {
      const words = sentence.replace(/\s+/g, " ").split(DICE);
      return diceIn(sentence).map((dice, at) => ({ dice, before: words[at] ?? "", after: words[at + 1] ?? "" }));
    })
    .filter(({ before, after }) => !ARITHMETIC.before.test(before) && !ARITHMETIC.after.test(after));
}

export function isDamage({ before, after }: Mention): boolean {
  if (isHealing({ dice: "", before, after })) return false;
  return /^ (points of )?([a-z]+ )?(damage|dmg)\b/.test(after) || /\bdamage( of|:)? $/.test(before);
}

export function isHealing({ before, after }: Mention): boolean {
  if (/^ (points of |hp of )?healing\b/.test(after)) return true;
  if (
    /^ (ep|mana|rounds?|minutes?|hours?|days?|weeks?|people|persons?|allies|creatures?|targets?|wounds?)\b/.test(after)
  )
    return false;
  if (/\b(heals?|healing:?)( you| the \w+)?( for| by| of)? $/.test(before)) return true;
  return /\b(restores?|regains?|recovers?) $/.test(before) && /^ (hp|hit points|health)\b/.test(after);
}

/** The one plain roll of some kind in some wording, where there is exactly one and it falls on someone else. */
export function soleDice(text: string, is: (mention: Mention) => boolean): Mention | undefined {
  const [first, second] = plainDiceIn(text).filter(is);
  return first && !second && !(is === isDamage && fallsOnCaster(first)) ? first : undefined;
}

export function fallsOnCaster({ before, after }: Mention): boolean {
  return (
    /^( [a-z]+){0,3} to (the caster|caster|you|yourself|self)\s*(,|$|and (?!the|every|all|any|each))/.test(after) ||
    /(^|, |\band )(you|(the )?caster) (takes?|suffers?|loses?|regains?|recovers?) $/.test(before) ||
    /\bheals? (you|the caster)( for| by)? $/.test(before)
  );
}
