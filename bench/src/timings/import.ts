// Times importing a pack of Aetherfall spells in each format, at two sizes, to show that the time grows in proportion.
import { exportPack, FORMATS, type Format, importPack } from "@grimoire/content/homebrew";

const GOAL = { spells: 5000, milliseconds: 3000 };
const HEADER = "Name,School,Casting time,Cost,Summary,Weak,Standard,Strong,Spectacular,Misfire";
const ROW =
  "Warding,3 counts,2/4/6/10,A whip of embers.,1d4 damage,2d6 damage,3d8 damage,4d10 damage,You take 1d6 damage";

for (const count of [GOAL.spells, GOAL.spells * 2]) {
  const rows = Array.from({ length: count }, (_, at) => `Lash ${at},${ROW}`);
  const { pack } = await importPack({ content: [HEADER, ...rows].join("\n") }, { system: "aetherfall" });
  for (const format of Object.keys(FORMATS) as Format[]) {
    const content = Buffer.from(await exportPack(pack, format));
    const start = performance.now();
    const read = await importPack({ name: `pack.${format}`, content }, { system: "aetherfall" });
    const time = performance.now() - start;
    if (read.pack.spells.length !== count) throw new Error(`${format}: ${read.pack.spells.length} of ${count} spells`);
    const missed = count === GOAL.spells && time > GOAL.milliseconds ? `, MISSED ${GOAL.milliseconds} ms` : "";
    console.log(`${count} spells, ${format}, ${(content.length / 1e6).toFixed(1)} MB: ${time.toFixed(0)} ms${missed}`);
  }
}
