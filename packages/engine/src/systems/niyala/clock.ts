import * as z from "zod/mini";
import type { Choice } from "../../core/procedure.ts";
import { worseOf } from "./calamity.ts";
import { type Caster, withRunning } from "./caster.ts";
import { endSpell } from "./concentration.ts";
import type { Log, NiyalaTable } from "./events.ts";
import { type Paid, paymentOf, payUpkeep, unpaid, upkeepOf, withTally } from "./feedback.ts";
import type { Running } from "./running.ts";
import type { Switches } from "./switches.ts";
import { clockText, DAY } from "./time.ts";

function moveClock(before: Caster, clock: number, log: Log): Caster {
  const days = Math.floor(clock / DAY) - Math.floor(before.clock / DAY);
  const rituals = before.rituals.filter((endsAt) => endsAt > clock);
  const caster = { ...before, clock, rituals, echoes: before.echoes.filter(({ fadesAt }) => fadesAt > clock) };
  const worn = before.rituals.length - rituals.length;
  if (worn > 0) log.note({ type: "drawbacks-over", rituals: worn });
  if (days === 0 || caster.tally === 0 || caster.dead) return caster;
  return withTally(caster, caster.tally - days * caster.recovery, "day", log); // NI-51
}

function soonestFirst({ running }: Caster): Running[] {
  return running.toSorted((a, b) => a.endsAt - b.endsAt);
}

/** Moves the clock to `until`, renewing nothing. A spell that falls due just then can still be maintained. NI-R24 */
export function lapseUntil(before: Caster, until: number, log: Log): Caster {
  let caster = before;
  for (const running of soonestFirst(before)) {
    if (running.endsAt > until || (running.endsAt === until && running.renewable)) continue;
    caster = endSpell(moveClock(caster, Math.max(caster.clock, running.endsAt), log), running, "expired", log);
  }
  return moveClock(caster, until, log);
}

/** Seconds until the clock next changes something that a cast depends on. */
export function untilNextChange({ clock, rituals, running }: Caster): number {
  return Math.min(DAY - (clock % DAY), ...[...rituals, ...running.map(({ endsAt }) => endsAt)].map((at) => at - clock));
}

/** NI-29 */
export function renew(caster: Caster, running: Running, switches: Switches, table: NiyalaTable): Paid {
  table.note({ type: "renewed", form: running.form, seconds: running.duration });
  const renewed = withRunning(caster, { ...running, endsAt: caster.clock + running.duration });
  return payUpkeep(renewed, running, switches, table);
}

/** What to suggest when a spell falls due: let it end, keep it up, or keep it up while that rolls no calamity. */
export const upkeepTactic = z._default(z.enum(["lapse", "keep", "while-safe"]), "lapse");

export interface Waiting {
  switches: Switches;
  upkeep: z.output<typeof upkeepTactic>;
}

function upkeepChoice(
  caster: Caster,
  running: Running,
  { switches, upkeep }: Waiting,
): Choice<"lapse" | "once" | "keep"> {
  const { cost, tally, roll } = paymentOf(caster, upkeepOf(caster, running).total, switches);
  const price = `${cost} Feedback, to a Tally of ${tally}${roll ? " and a calamity roll" : ""}`;
  return {
    label: `${running.form} falls due (${clockText(caster.clock)})`,
    options: [
      { value: "once", label: "Maintain it", detail: price, rule: "NI-29" },
      { value: "keep", label: "Maintain it throughout", detail: `${price}, and again each time`, rule: "NI-29" },
      { value: "lapse", label: "Let it end", detail: "Free", rule: "NI-R24" },
    ],
    suggested: upkeep === "while-safe" ? (roll ? "lapse" : "once") : upkeep,
  };
}

// A one-second spell kept up all night would otherwise write a log that nobody could read.
const MOST_RENEWALS = 300;

/** Lets time pass, and asks about each spell that falls due on the way. It stops short after very many renewals. */
export function wait(start: Caster, seconds: number, waiting: Waiting, table: NiyalaTable): Paid {
  const until = start.clock + seconds;
  const kept = new Set<number>();
  let { caster, paid, calamity } = unpaid(start);
  for (let renewals = 0; ; ) {
    const due = soonestFirst(caster).find(({ renewable, endsAt }) => renewable && endsAt < until);
    if (!due || caster.dead) return { caster: lapseUntil(caster, until, table), paid, calamity };
    // A sheet whose clock was typed in may hold a spell that is already past its time.
    caster = lapseUntil(caster, Math.max(caster.clock, due.endsAt), table);
    if (due.endsAt < caster.clock) continue;
    if (renewals === MOST_RENEWALS) {
      table.note({ type: "halted", renewals });
      return { caster, paid, calamity };
    }
    const answer = kept.has(due.key) ? "keep" : table.choose(upkeepChoice(caster, due, waiting));
    if (answer === "lapse") {
      caster = endSpell(caster, due, "expired", table);
      continue;
    }
    if (answer === "keep") kept.add(due.key);
    const renewal = renew(caster, due, waiting.switches, table);
    renewals++;
    caster = renewal.caster;
    paid += renewal.paid;
    calamity = worseOf(calamity, renewal.calamity);
  }
}
