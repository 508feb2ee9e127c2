// Times one side of one comparison in this process, after every module has loaded, and prints the milliseconds.
import { loadComparison } from "./comparison.ts";

const [name = "", json = "", peer] = process.argv.slice(2);
const { cold, ours, peers } = await loadComparison(name);
const work = peer ? peers[peer] : ours;
if (!work) throw new Error(`${name} has no peer called ${peer}`);
const input: unknown = JSON.parse(json);

if (!cold) work(input);
const start = performance.now();
work(input);
const end = performance.now();
console.log(end - start);
