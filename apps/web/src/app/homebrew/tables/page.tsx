import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveHomebrew } from "@/features/homebrew/live-homebrew";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Backlash tables",
  description: "Replace a Backlash table of Agate with your own.",
};

export default function TablesPage(): ReactNode {
  return (
    <>
      <PageTitle title="Backlash tables">
        Replace a School’s table with your own. Casts roll on it while its pack is on.
      </PageTitle>
      <LiveHomebrew screen="Tables" />
    </>
  );
}
