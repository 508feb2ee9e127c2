import type { Metadata } from "next";
import type { ReactNode } from "react";
import { previewOf } from "@/features/publicity/preview";
import { type SystemRoute, systemOf } from "@/features/shell/system-params";
import { Tabs } from "@/features/shell/tabs";
import { listPath } from "@/systems/paths";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";

export const dynamicParams = false;

export async function generateMetadata(route: SystemRoute): Promise<Metadata> {
  const { id, name, tagline } = await systemOf(route);
  return previewOf(id, `${name}. ${tagline}`);
}

export default async function SystemLayout(route: SystemRoute & { children: ReactNode }): Promise<ReactNode> {
  const { id, name, emblem, folder, tools } = await systemOf(route);
  const links = [
    { href: listPath(id), label: folder === "spells" ? "Spells" : "Workings" },
    { href: `/${id}/rules`, label: "Rules" },
    ...tools.map(({ slug, label }) => ({ href: `/${id}/${slug}`, label })),
  ];
  return (
    <div data-system={id}>
      {/* On a phone the list and the rules stand beside the name, and a forced break gives the tools a row. */}
      <div className="flex flex-wrap items-center gap-x-4 max-sm:before:order-1 max-sm:before:w-full sm:gap-x-8 pt-2 sm:pt-4 print:hidden">
        <Link
          href={`/${id}`}
          className="max-sm:mr-auto flex items-center gap-2 py-1 font-serif text-xl font-semibold text-accent"
        >
          <Glyph path={emblem} className="size-6" />
          {name}
        </Link>
        <Tabs label={name} links={links} className="max-sm:contents max-sm:text-[0.95rem] max-sm:*:nth-[n+3]:order-2" />
      </div>
      {route.children}
    </div>
  );
}
