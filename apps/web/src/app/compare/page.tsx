import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveEntries } from "@/features/reference/live-pages";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Compare",
  description: "Up to four spells side by side, with your odds of casting each.",
  robots: { index: false },
};

export default function ComparePage(): ReactNode {
  return (
    <>
      <PageTitle title="Side by side" />
      <LiveEntries page="compare" />
    </>
  );
}
