import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Glossary } from "@/features/glossary/glossary";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Glossary",
  description: "The terms of five tabletop magic systems, game by game.",
};

export default function GlossaryPage(): ReactNode {
  return (
    <>
      <PageTitle title="Glossary">
        Each game has its own words, and some that it shares mean something else: a Circle is a ritual in one and a
        level in another.
      </PageTitle>
      <Glossary />
    </>
  );
}
