// Times one side of one comparison in this process, after every module has loaded, and prints the milliseconds.
import { loadComparison } from "./comparison.ts";

const [name = "", peer] = process.argv.slice(2);
const { cold, ours, peers } = await loadComparison(name);
const work = peer ? peers[peer] : ours;
if (!work) throw new Error(`${name} has no peer called ${peer}`);

if (!cold) work();
const start = performance.now();
work();
console.log(performance.now() - start);
