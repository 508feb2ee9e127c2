/** Reads faces as they are typed from real dice, or says what is wrong with them. */
export function readFaces(typed: string, sides: readonly number[]): { faces: number[] } | { problem: string } {
  const words = typed
    .normalize("NFKC")
    .split(/[\s,;.+]+/)
    .filter(Boolean);
  if (words.length !== sides.length) {
    return {
      problem:
        sides.length === 1 ? "Type the number that the die shows." : `Type ${sides.length} numbers, one for each die.`,
    };
  }
  const faces: number[] = [];
  for (const [index, word] of words.entries()) {
    const most = sides[index] as number;
    // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
    const face = (most === 100 && /^00+$/.test(word)) || (most === 10 && word === "0") ? most : Number(word);
    if (!/^\d+$/.test(word) || face < 1 || face > most)
      return { problem: `A d${most} shows a whole number from 1 to ${most}, not ${word}.` };
    faces.push(face);
  }
  return { faces };
}

/** Dice as players name them, such as "2d6 and d8". */
export function nameDice(sides: readonly number[]): string {
  const names = [...new Set(sides)].map((size) => {
    const count = sides.filter((other) => other === size).length;
    return `${count > 1 ? count : ""}d${size}`;
  });
  return new Intl.ListFormat("en-GB").format(names);
}
