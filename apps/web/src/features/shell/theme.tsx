"use client";

import type { ReactNode } from "react";
import { Icon } from "@/ui/icons";

function toggle(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  try {
    localStorage.setItem("theme", dataset.theme);
  } catch {
    // With storage denied, the choice lasts for this visit.
  }
}

export function ThemeToggle(): ReactNode {
  return (
    <button type="button" className="btn btn-quiet" aria-label="Switch between paper and ink themes" onClick={toggle}>
      <Icon name="theme" />
    </button>
  );
}
