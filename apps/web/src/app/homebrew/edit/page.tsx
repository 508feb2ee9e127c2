import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveHomebrew } from "@/features/homebrew/live-homebrew";

export const metadata: Metadata = {
  title: "Write a spell",
  description: "Write a spell, with its stat block and odds beside it.",
};

export default function EditorPage(): ReactNode {
  return <LiveHomebrew screen="Editor" />;
}
