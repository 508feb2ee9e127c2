import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveReplay } from "@/features/links/live-replay";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "A shared cast",
  description: "One cast, replayed from its link with the same dice, choices and house rules.",
  robots: { index: false },
};

export default function ReplayPage(): ReactNode {
  return (
    <div className="min-h-dvh">
      <PageTitle title="A shared cast">Replayed from its link. Your own casters are not touched.</PageTitle>
      <LiveReplay />
    </div>
  );
}
