import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveEntries } from "@/features/reference/live-pages";
import { everySystem } from "@/features/shell/system-params";

export const generateStaticParams = everySystem;
export const metadata: Metadata = { robots: { index: false } };

/** The service worker answers with this page, at an entry's own address, when there is no network. */
export default function OfflineEntryPage(): ReactNode {
  return <LiveEntries page="entry" />;
}
