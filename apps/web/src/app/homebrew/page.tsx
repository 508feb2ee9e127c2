import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveHomebrew } from "@/features/homebrew/live-homebrew";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Homebrew",
  description: "Write or import your own spells, then search, cast, print and share them.",
};

export default function PacksPage(): ReactNode {
  return (
    <>
      <PageTitle title="Homebrew">Your own spells, as searchable, castable and printable as ours.</PageTitle>
      <LiveHomebrew screen="Packs" />
    </>
  );
}
