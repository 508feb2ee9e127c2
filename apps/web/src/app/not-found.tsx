import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveNearMatches } from "@/features/search/live-near-matches";
import { SearchBox } from "@/features/search/search-box";
import { PageTitle } from "@/features/shell/page-title";
import { Link } from "@/ui/link";

export const metadata: Metadata = { title: "No such page" };

export default function NotFound(): ReactNode {
  return (
    <>
      <PageTitle title="No such page">
        Nothing is written at this address. Search for it, or look through{" "}
        <Link href="/spells" className="link">
          every spell
        </Link>
        .
      </PageTitle>
      <div className="stack max-w-xl gap-8">
        <SearchBox />
        <LiveNearMatches />
      </div>
    </>
  );
}
