import { checkWhole } from "../../core/errors.ts";

const BY_CIRCLE = [7, 9, 10, 12, 13, 14, 15, 17, 18, 20, 21, 22, 24, 25, 26];

/** The difficulty of learning a spell (ED-43), and of dispelling it (ED-P16). */
export function learningDifficulty(circle: number): number {
  checkWhole("circle", circle, 1, BY_CIRCLE.length);
  return BY_CIRCLE[circle - 1] as number;
}
