// Each feature over loopback HTTP, one request at a time.
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import { drawCasts } from "../draws.ts";
import { REQUESTS } from "../requests.ts";
import { timeEach } from "../stopwatch.ts";

const rows: Record<string, Record<string, string>> = {};
const refused: string[] = [];
for (const id of SYSTEM_IDS) {
  const draws = await drawCasts(id, 30);
  const row: Record<string, string> = {};
  for (const [name, ask] of Object.entries(REQUESTS)) {
    row[name] = await timeEach(draws, (draw) => ask(draw).catch(({ message }: Error) => refused.push(message)));
  }
  rows[id] = row;
}
console.log("HTTP: median / worst, in ms");
console.table(rows);
console.log(`${refused.length} requests failed`, ...new Set(refused));
