import type { Method } from "@grimoire/engine";

const counts = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const vast = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });
const amounts = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** A chance as people read it. What can happen never reads 0%, and what can fail never reads 100%. */
export function formatChance(chance: number, method?: Method): string {
  if (method?.method === "sampled") {
    const trials = counts.format(method.trials);
    if (chance === 0) return `not seen in ${trials} trials`;
    if (chance === 1) return `every one of ${trials} trials`;
    if (chance >= 0.001 && chance <= 0.999) return `≈${(chance * 100).toFixed(1)}%`;
  }
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 1e-14) return "under 1 in 100 trillion";
  if (chance < 0.001) return `1 in ${(chance < 1e-6 ? vast : counts).format(1 / chance)}`;
  if (chance >= 0.99995) return "over 99.99%";
  // Two ways of summing one chance differ in their last digits, and must round alike.
  const hundredths = Number((chance * 10_000).toPrecision(11));
  return `${(Math.round(hundredths) / 100).toFixed(hundredths % 100 === 0 ? 0 : 2)}%`;
}

/** A number to two places at most, with a true minus sign. */
export function formatAmount(amount: number): string {
  if (amount > 0 && amount < 0.005) return "under 0.01";
  return amounts.format(amount || 0).replace("-", "−");
}

export function signed(amount: number): string {
  return amount > 0 ? `+${formatAmount(amount)}` : formatAmount(amount);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatAmount(count)} ${count === 1 ? one : many}`;
}

/** A typed number, with any kind of minus sign. It is NaN for anything else. */
export function readNumber(typed: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/[−‐-―]/g, "-")
    .trim()
    .replace(/^([+-])\s+/, "$1");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) || 0 : Number.NaN;
}

/** Text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
