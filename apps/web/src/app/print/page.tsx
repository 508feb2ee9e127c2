import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveEntries } from "@/features/reference/live-pages";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Print",
  description: "Spells as a spellbook or as cards, on A4 or Letter.",
  robots: { index: false },
};

export default function PrintPage(): ReactNode {
  return (
    <>
      <div className="print:hidden">
        <PageTitle title="Print">
          A spellbook in two columns, or cards that fit a poker sleeve. A long entry runs on to further cards.
        </PageTitle>
      </div>
      <LiveEntries page="print" />
    </>
  );
}
