import { loadSpellbook } from "@grimoire/content";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageTitle } from "@/features/shell/page-title";
import { everySystem, type SystemRoute, systemOf } from "@/features/shell/system-params";
import { loadPages } from "@/systems/load-pages";
import { listPath } from "@/systems/paths";
import { Link } from "@/ui/link";

export const generateStaticParams = everySystem;

export async function generateMetadata(route: SystemRoute): Promise<Metadata> {
  const { name, tagline } = await systemOf(route);
  return { title: name, description: `How magic works in ${name}. ${tagline}` };
}

export default async function SystemPage(route: SystemRoute): Promise<ReactNode> {
  const { id, name, tagline, noun, tools } = await systemOf(route);
  const [{ Overview }, { entries }] = await Promise.all([loadPages(id), loadSpellbook(id)]);
  const doors = [
    { href: listPath(id), label: `${entries.length} ${noun}s`, blurb: "Search, filter and sort by your own odds." },
    ...tools.map(({ slug, label, blurb }) => ({ href: `/${id}/${slug}`, label, blurb })),
    { href: `/${id}/rules`, label: "Rules", blurb: "Every rule by topic, with our rulings marked." },
  ];
  return (
    <>
      <PageTitle title={`Magic in ${name}`}>{tagline}</PageTitle>
      <div className="grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="stack">
          <Overview />
        </div>
        <ul>
          {doors.map(({ href, label, blurb }) => (
            <li key={href} className="border-t border-rule">
              <Link href={href} className="group block py-3">
                <b className="font-serif text-xl font-semibold text-accent group-hover:underline">{label}</b>
                <span className="block text-soft">{blurb}</span>
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
