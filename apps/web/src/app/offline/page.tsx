import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotKept } from "@/features/offline/not-kept";

export const metadata: Metadata = {
  title: "No such page",
  description: "Shown for an address that the offline copy lacks.",
  robots: { index: false },
};

export default function OfflinePage(): ReactNode {
  return <NotKept />;
}
