import type { Part } from "./parts";

/**
 * Shares an entry's parts among as many cards as they need. `cardOf` says which card a letter of a part falls on,
 * and never goes backwards.
 */
export function deal(parts: readonly Part[], cardOf: (part: number, letter: number) => number): Part[][] {
  const cards: Part[][] = [];
  parts.forEach((part, index) => {
    for (let from = 0; from < part.text.length; ) {
      const card = cardOf(index, from);
      let [low, high] = [from + 1, part.text.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (cardOf(index, middle) > card) high = middle;
        else low = middle + 1;
      }
      cards[card] ??= [];
      cards[card].push({ ...part, label: from === 0 ? part.label : "", text: part.text.slice(from, low).trim() });
      from = low;
    }
  });
  return cards.filter(Boolean);
}

/** Reads where the browser put each letter, in a galley whose columns are each the size of a card's face. */
export function cardsIn(galley: Element): (part: number, letter: number) => number {
  const texts = [...galley.querySelectorAll("[data-role] > span")].map((span) => span.firstChild);
  const { left, width } = galley.getBoundingClientRect();
  const gap = Number.parseFloat(getComputedStyle(galley).columnGap);
  const range = document.createRange();
  return (part, letter) => {
    const text = texts[part];
    if (!text) return 0;
    // A space at the end of a line has no box, so it goes with the letter before it.
    let at = letter;
    while (at > 0 && /\s/.test(text.nodeValue?.charAt(at) ?? "")) at--;
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    const box = [...range.getClientRects()].at(-1);
    return Math.max(0, Math.floor(((box?.left ?? left) - left + gap / 2) / (width + gap)));
  };
}
