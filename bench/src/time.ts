// Times one side of one comparison in this process, once its library has loaded, and prints the milliseconds.
import { loadWork } from "./comparison.ts";

const [name = "", side = "", json = "", heat] = process.argv.slice(2);
const work = await loadWork(name, side);
const input: unknown = JSON.parse(json);

if (heat === "warm") work(input);
const start = performance.now();
work(input);
const end = performance.now();
console.log(end - start);
