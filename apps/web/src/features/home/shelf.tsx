import { loadSpellbook } from "@grimoire/content";
import type { ReactNode } from "react";
import type { SystemInfo } from "@/systems/contract";
import { listPath } from "@/systems/paths";
import { SYSTEMS } from "@/systems/registry";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";

async function Volume({ id, name, tagline, emblem, noun, tools }: SystemInfo): Promise<ReactNode> {
  const { entries } = await loadSpellbook(id);
  const links = [
    { href: listPath(id), label: `${entries.length} ${noun}s` },
    ...tools.map(({ slug, label }) => ({ href: `/${id}/${slug}`, label })),
  ];
  return (
    <li data-system={id} className="grid items-center gap-x-8 gap-y-3 border-t border-rule py-5 lg:grid-cols-2">
      <Link href={`/${id}`} className="group flex items-center gap-4">
        <Glyph path={emblem} className="size-11 stroke-[1.1] text-accent" />
        <div>
          <h3 className="text-[1.7rem] group-hover:text-accent">{name}</h3>
          <p className="reading leading-snug text-soft">{tagline}</p>
        </div>
      </Link>
      <nav aria-label={name} className="flex flex-wrap gap-1.5">
        {links.map(({ href, label }) => (
          <Link key={href} href={href} className="chip border-accent/40 font-semibold text-accent hover:bg-accent/10">
            {label}
          </Link>
        ))}
      </nav>
    </li>
  );
}

/** The five systems, each with its list and its tools one tap away. */
export function Shelf(): ReactNode {
  return (
    <section>
      <h2 className="eyebrow mb-3">Five ways to work magic</h2>
      <ul>
        {SYSTEMS.map((info) => (
          <Volume key={info.id} {...info} />
        ))}
      </ul>
    </section>
  );
}
