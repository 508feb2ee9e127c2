import type { ReactNode } from "react";
import { LiveNearMatches } from "@/features/search/live-near-matches";
import { PageTitle } from "@/features/shell/page-title";

export function NotKept(): ReactNode {
  return (
    <>
      <PageTitle title="No such page">Your offline copy has nothing at this address.</PageTitle>
      <LiveNearMatches />
    </>
  );
}
