import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveCasters } from "@/features/casters/live-casters";
import { PageTitle } from "@/features/shell/page-title";

export const metadata: Metadata = {
  title: "Casters",
  description: "Keep casters for five tabletop magic systems in your browser, with undo, backups and printed sheets.",
};

export default function Casters(): ReactNode {
  return (
    <div className="min-h-dvh print:min-h-0">
      <div className="print:hidden">
        <PageTitle title="Casters">Saved in this browser as you play, with no account.</PageTitle>
      </div>
      <LiveCasters />
    </div>
  );
}
