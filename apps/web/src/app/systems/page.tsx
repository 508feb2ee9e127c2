import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SystemsCompared } from "@/features/compare/systems-compared";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "The five systems compared",
  description: "How five tabletop magic systems treat cost, failure, preparation and learning.",
};

export default function SystemsPage(): ReactNode {
  return (
    <>
      <PageTitle title="The five systems compared">
        Four questions that every magic system has to answer, and five ways of answering each.
      </PageTitle>
      <SystemsCompared />
    </>
  );
}
