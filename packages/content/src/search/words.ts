// An abbreviation with stops, such as M.C., or else letters and digits with any apostrophes among them.
const WORD = /\p{L}(?:\.\p{L}(?![\p{L}\p{N}]))+|[\p{L}\p{N}\p{M}]+(?:['’‘`´][\p{L}\p{N}\p{M}]+)*/gu;

const LIGATURES: Record<string, string> = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d" };

// Both spellings of a word come to one form, which need not be a word itself.
const SPELLINGS: [RegExp, string][] = [
  [/(?<=..[iy])z/, "s"],
  [/(?<=...|^od)our/, "or"],
  [/oeu/, "eu"],
  [/(?<=..[btv])re(?=[sd]?$)/, "er"],
  [/(?<=^(?:def|off|lic|pret))enc/, "ens"],
  [/(?<=...e)ll(?=ed|ing|er)/, "l"],
  [/^grey/, "gray"],
  [/^aeth/, "eth"],
  [/sulph/, "sulf"],
  [/(?<=^s?mo)uld/, "ld"],
];

// Few words have a second spelling, and one look rules the others out.
const SPELT_TWO_WAYS = new RegExp(SPELLINGS.map(([{ source }]) => source).join("|"));

const ENDING = /(?<=...)(?:(?<=[ai]b)(?:ility|le)|ation|ion|ing|ed|es|(?<!s)s)$/;

function folded(word: string): string {
  if (/^[a-z0-9]*$/i.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|ʼ/gu, "")
    .replace(/[æœßøłđ]/g, (letter) => LIGATURES[letter] ?? letter);
}

/** The words of a text, without case, accents, apostrophes or stops. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(folded).filter(Boolean);
}

/** A word as it stands, and in the form that its British and American spellings share. */
export function spellingsOf(word: string): string[] {
  if (!SPELT_TWO_WAYS.test(word)) return [word];
  const shared = SPELLINGS.reduce((form, [pattern, to]) => form.replace(pattern, to), word);
  return shared === word ? [word] : [word, shared];
}

/** One key for every way of writing a name, however it is spelt or spaced. */
export function nameKey(name: string): string {
  return wordsOf(name)
    .map((word) => spellingsOf(word).at(-1))
    .join("");
}

/** "healing" gives "heal", and "invisible" gives what it shares with "invisibility". */
export function stemOf(word: string): string {
  return word.replace(ENDING, "");
}

/** The word with each pair of neighbouring letters swapped. */
export function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** Where in a text a search's `matches` stand, as the start and end of each word. */
export function marksIn(text: string, matches: ReadonlySet<string>): [start: number, end: number][] {
  if (matches.size === 0) return [];
  const found = [...text.matchAll(WORD)];
  const words = found.map(([word]) => folded(word));
  const matched = (word: string): boolean => spellingsOf(word).some((form) => matches.has(form));
  // Two words may have been searched for as one.
  const joined = words.map((word, at) => matched(word + (words[at + 1] ?? "")));
  return found
    .filter((_, at) => joined[at] || joined[at - 1] || matched(words[at] ?? ""))
    .map(({ index, 0: { length } }) => [index, index + length]);
}
