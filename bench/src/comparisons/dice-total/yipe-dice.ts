import { PMF } from "@yipe/dice";
import { byTotal, type Handful } from "./handful.ts";

export function work(handful: Handful): number[] {
  const { count, sides } = handful;
  const faces = Array.from({ length: sides }, (_, index): [number, number] => [index + 1, 1 / sides]);
  const totals = PMF.fromMap(new Map(faces)).power(count);
  return byTotal(handful, (total) => totals.pAt(total));
}
