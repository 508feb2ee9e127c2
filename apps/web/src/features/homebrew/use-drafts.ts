import type { WordedDraft } from "@grimoire/content/homebrew";
import { useState } from "react";

function kept(key: string): WordedDraft[] | undefined {
  try {
    const drafts: WordedDraft[] = JSON.parse(sessionStorage.getItem(key) ?? "");
    return drafts.length > 0 && drafts.every(({ cells, exact }) => cells && exact) ? drafts : undefined;
  } catch {
    return undefined;
  }
}

function keep(key: string, drafts: WordedDraft[] | undefined): void {
  try {
    if (drafts) sessionStorage.setItem(key, JSON.stringify(drafts));
    else sessionStorage.removeItem(key);
  } catch {
    // With storage denied, the page already says that nothing is being saved.
  }
}

/** What has been typed and not yet saved. It survives a reload, or a look at another page. */
export function useDrafts(key: string): {
  typed: WordedDraft[] | undefined;
  type(drafts: WordedDraft[] | undefined): void;
  forget(): void;
} {
  const [typed, setTyped] = useState(() => kept(key));
  return {
    typed,
    type(drafts) {
      setTyped(drafts);
      keep(key, drafts);
    },
    forget: () => keep(key, undefined),
  };
}
