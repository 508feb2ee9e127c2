import type { ReactNode } from "react";
import { LiveKeepOffline } from "@/features/offline/live-keep-offline";
import { SYSTEMS } from "@/systems/registry";
import { Link } from "@/ui/link";

const ROWS = {
  "The five games": SYSTEMS.map(({ id, name }) => ({ href: `/${id}`, label: name })),
  More: [
    { href: "/pinned", label: "Pinned" },
    { href: "/glossary", label: "Glossary" },
    { href: "/systems", label: "The five systems compared" },
    { href: "/developers", label: "API" },
    { href: "/about", label: "About and sources" },
  ],
};

export function Colophon(): ReactNode {
  return (
    <footer className="mt-20 border-t border-rule py-8 text-sm text-soft print:hidden">
      <div className="page grid gap-3">
        <div className="flex flex-wrap justify-between gap-x-10 gap-y-2">
          {Object.entries(ROWS).map(([name, links]) => (
            <nav key={name} aria-label={name} className="flex flex-wrap gap-x-5">
              {links.map(({ href, label }) => (
                <Link key={href} href={href} className="py-1.5 font-semibold hover:text-ink">
                  {label}
                </Link>
              ))}
            </nav>
          ))}
        </div>
        <LiveKeepOffline />
        <p>A free, unofficial aid. Each game's names and figures belong to its owner.</p>
      </div>
    </footer>
  );
}
