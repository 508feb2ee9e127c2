import type { Entry } from "@grimoire/content";
import type { SystemId } from "@grimoire/engine/systems";
import { INFO, SYSTEMS } from "./registry";

export function listPath(system: SystemId): string {
  return `/${system}/${INFO[system].folder}`;
}

export function entryPath({ id, system, slug, basis }: Pick<Entry, "id" | "system" | "slug" | "basis">): string {
  if (basis === "homebrew") return `/homebrew/spell?id=${encodeURIComponent(id)}`;
  return `${listPath(system)}/${slug}`;
}

/** A tool's page, with an entry picked. */
export function toolPath({ system, id }: Pick<Entry, "system" | "id">, tool = "cast"): string {
  return `/${system}/${tool}?spell=${encodeURIComponent(id.replace(`${system}/`, ""))}`;
}

export function rulePath(rule: string): string {
  return `/${SYSTEMS.find(({ prefix }) => rule.startsWith(prefix))?.id}/rules#${rule}`;
}
