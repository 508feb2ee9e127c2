import type { ReactNode } from "react";
import { SearchButton } from "@/features/search/search-button";
import { Icon } from "@/ui/icons";
import { Link } from "@/ui/link";
import { Tabs } from "./tabs";
import { ThemeToggle } from "./theme";

const LINKS = [
  { href: "/spells", label: "Spells" },
  { href: "/casters", label: "Casters" },
  { href: "/odds", label: "Odds lab" },
  { href: "/homebrew", label: "Homebrew" },
];

export function Masthead(): ReactNode {
  return (
    <header className="border-b border-rule print:hidden">
      <div className="page flex flex-wrap items-center gap-x-8 sm:py-2">
        <Link href="/" className="flex items-center gap-2 font-serif text-2xl font-semibold">
          <Icon name="book" className="size-6 text-accent" />
          Grimoire
        </Link>
        <Tabs
          label="Site"
          links={LINKS}
          className="max-sm:order-last max-sm:-mt-2 max-sm:w-full max-sm:text-[0.95rem]"
        />
        <div className="-mr-2 ml-auto flex items-center">
          <SearchButton />
          <ThemeToggle />
        </div>
      </div>
    </header>
  );
}
