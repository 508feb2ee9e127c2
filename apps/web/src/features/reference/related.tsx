import type { Entry } from "@grimoire/content";
import type { ReactNode } from "react";
import type { Related } from "@/api/writeups";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { Link } from "@/ui/link";
import { idsPath, MOST_COMPARED } from "./ids";

export function RelatedEntries({ to, related }: { to: Entry; related: readonly Related[] }): ReactNode {
  if (related.length === 0) return null;
  const compared = [to, ...related].slice(0, MOST_COMPARED).map(({ id }) => id);
  return (
    <nav aria-label="Related entries" className="flex flex-wrap items-baseline gap-x-4 gap-y-1 print:hidden">
      <span className="eyebrow">See also</span>
      {related.map((other) => (
        <Link key={other.id} href={entryPath(other)} className="link reading">
          {other.name}
          {other.system !== to.system && ` (${INFO[other.system].name})`}
        </Link>
      ))}
      <Link href={idsPath("/compare", compared)} className="link py-1 text-sm text-soft">
        Compare side by side
      </Link>
    </nav>
  );
}
