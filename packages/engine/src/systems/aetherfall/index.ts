export * from "./spell.ts";
export { system } from "./system.ts";
export * from "./vocabulary.ts";
