"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/ui/link";

interface Props {
  label: string;
  links: readonly { href: string; label: string }[];
  className?: string;
}

/** Links to neighbouring pages, with the current one marked. They wrap, so that nothing slides sideways. */
export function Tabs({ label, links, className = "" }: Props): ReactNode {
  const path = `${usePathname()}/`;
  return (
    <nav aria-label={label} className={`flex flex-wrap gap-x-4 sm:gap-x-6 ${className}`}>
      {links.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={path.startsWith(`${href}/`) ? "page" : undefined}
          className="py-2 font-semibold text-soft decoration-2 underline-offset-8 hover:text-ink aria-[current]:text-accent aria-[current]:underline"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
