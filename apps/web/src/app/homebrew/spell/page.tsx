import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveHomebrew } from "@/features/homebrew/live-homebrew";

export const metadata: Metadata = { title: "Homebrew spell", robots: { index: false } };

export default function SpellPage(): ReactNode {
  return <LiveHomebrew screen="Spell" />;
}
