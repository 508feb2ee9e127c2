import { Die } from "dice-pool-calc";
import { byTotal, type Handful } from "./handful.ts";

export function work(handful: Handful): number[] {
  const dice = Die.nd(handful.count, handful.sides);
  const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, dice);
  return byTotal(handful, (total) => outcomes.get(total, 0));
}
