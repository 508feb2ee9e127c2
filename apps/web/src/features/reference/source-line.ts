import type { Entry } from "@grimoire/content";
import { capitalised } from "@/ui/format";

/** Where an entry comes from. It goes with every copy, so that a stand-in is never taken for the game's own. */
export function sourceLine({ basis, source: { title, edition, page } }: Entry): string {
  const where = [title, edition, page && `page ${page}`].filter(Boolean).join(", ");
  return `${capitalised(basis)}: ${where}`;
}
