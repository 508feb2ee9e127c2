import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SYSTEMS } from "@/systems/registry";
import { Link } from "@/ui/link";
import { HitView, hitPath } from "./hit";
import { useLibrary } from "./library";

const SHOWN = 6;

/** What the address might have meant: the nearest in the game that it names, and then in the rest. */
export default function NearMatches(): ReactNode {
  const { ask, edition } = useLibrary();
  const parts = window.location.pathname.split("/").filter(Boolean);
  const system = SYSTEMS.find(({ id }) => parts.includes(id))?.id;
  // Unlike decodeURIComponent, this never throws on a broken escape.
  const [q = ""] = new URLSearchParams(
    parts
      .at(-1)
      ?.slice(0, 100)
      .replace(/\.html$/, ""),
  ).keys();

  const { data: hits } = useSuspenseQuery({
    queryKey: ["near", edition, system, q],
    queryFn: () =>
      ask(async ({ search }) => {
        const asked = { q, limit: q ? SHOWN : 0, anyWord: true };
        const found = await Promise.all([search.query({ ...asked, system, limit: q ? 3 : 0 }), search.query(asked)]);
        return [...new Map(found.flatMap(({ items }) => items).map((hit) => [hit.id, hit])).values()].slice(0, SHOWN);
      }),
  });

  if (hits.length === 0) return <p className="text-soft">Nothing has a name like “{q}”.</p>;
  return (
    <section aria-labelledby="near">
      <h2 id="near" className="mb-2">
        Did you mean
      </h2>
      <ul>
        {hits.map((hit) => (
          <li key={hit.id} className="border-t border-rule">
            <Link href={hitPath(hit)} className="block py-3 hover:bg-wash/60">
              <HitView hit={hit} />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
