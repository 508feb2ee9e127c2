export { type Pool, type Prerequisite, type Working, working } from "./spell.ts";
export { system } from "./system.ts";
export { type BacklashTables, backlashTables, type Mishap } from "./tables.ts";
export * from "./vocabulary.ts";
export { poolText, prerequisiteText } from "./wording.ts";
