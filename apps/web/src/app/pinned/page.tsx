import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveEntries } from "@/features/reference/live-pages";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Pinned",
  description: "The entries that you have pinned, to cast, compare or print.",
  robots: { index: false },
};

export default function PinnedPage(): ReactNode {
  return (
    <>
      <PageTitle title="Pinned">Your shortlist, kept in this browser. Compare up to four, or print them all.</PageTitle>
      <LiveEntries page="pinned" />
    </>
  );
}
