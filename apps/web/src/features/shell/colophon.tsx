import type { ReactNode } from "react";
import { SYSTEMS } from "@/systems/registry";
import { Link } from "@/ui/link";

const LINKS = [
  ...SYSTEMS.map(({ id, name }) => ({ href: `/${id}`, label: name })),
  { href: "/about", label: "About and sources" },
];

export function Colophon(): ReactNode {
  return (
    <footer className="mt-20 border-t border-rule py-8 text-sm text-soft print:hidden">
      <div className="page grid gap-2">
        <nav aria-label="More" className="flex flex-wrap gap-x-5">
          {LINKS.map(({ href, label }) => (
            <Link key={href} href={href} className="py-1.5 font-semibold hover:text-ink">
              {label}
            </Link>
          ))}
        </nav>
        <p>A free, unofficial aid. Each game's names and figures belong to its owner.</p>
      </div>
    </footer>
  );
}
