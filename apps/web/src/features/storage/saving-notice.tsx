"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { onSavingTrouble, savingTrouble } from "./storage";

/** Stands on every page for as long as storage is denied or full. */
export function SavingNotice(): ReactNode {
  const trouble = useSyncExternalStore(onSavingTrouble, savingTrouble, () => undefined);
  if (!trouble) return null;
  return (
    <div role="alert" className="mt-3 print:hidden">
      <Notice kind="caution">
        <b>Nothing is being saved.</b> {trouble} Everything still works until you close or reload this tab.{" "}
        <Link href="/casters" className="link">
          Back up to a file
        </Link>
      </Notice>
    </div>
  );
}
