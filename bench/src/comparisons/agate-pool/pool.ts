export const DICE = 15;
export const DEPTH = 14;
export const HP = Array.from({ length: 31 }, (_, hp) => hp);
