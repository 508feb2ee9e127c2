import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveHomebrew } from "@/features/homebrew/live-homebrew";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Import spells",
  description: "Bring in a spell list from a spreadsheet, YAML, JSON or Markdown.",
};

export default function ImportPage(): ReactNode {
  return (
    <>
      <PageTitle title="Import spells">
        Paste cells from a spreadsheet, or choose a file. Nothing is saved until you have seen it.
      </PageTitle>
      <LiveHomebrew screen="Import" />
    </>
  );
}
