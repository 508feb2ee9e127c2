// Times one side of one comparison in this process, once its library has loaded, and prints the milliseconds.
import { loadWork } from "./comparison.ts";

const WARM_UPS = 3;

const [name = "", side = "", json = "", heat] = process.argv.slice(2);
const work = await loadWork(name, side);
const input: unknown = JSON.parse(json);

// Code that runs once for each set-up is still being optimised in the second run.
if (heat === "warm") for (let run = 0; run < WARM_UPS; run++) work(input);
const start = performance.now();
work(input);
const end = performance.now();
console.log(end - start);
