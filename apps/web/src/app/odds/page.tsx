import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveLab } from "@/features/odds/live-lab";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Odds lab",
  description: "Chart any outcome against any number, compare tactics and house rules, and roll ten million casts.",
};

export default function OddsPage(): ReactNode {
  return (
    <>
      <PageTitle title="Odds lab" />
      <LiveLab />
    </>
  );
}
