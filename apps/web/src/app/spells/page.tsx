import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ListPage } from "@/features/lists/list-page";

export const metadata: Metadata = {
  title: "Every spell",
  description: "Search and filter the spells of five tabletop magic systems, and sort them by your own odds.",
};

export default function Spells(): ReactNode {
  return <ListPage title="Every spell" />;
}
