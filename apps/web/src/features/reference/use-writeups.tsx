import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Writeup } from "@/api/writeups";
import { useLibrary } from "@/features/search/library";
import { Notice } from "@/ui/notices";

/** The entries with these ids, the reader's homebrew included. */
export function useWriteups(ids: readonly string[]): UseQueryResult<{ writeups: Writeup[]; missing: string[] }> {
  const library = useLibrary();
  return useQuery({
    queryKey: ["writeups", library.edition, ids],
    queryFn: () => library.ask((api) => api.writeups.query({ ids: [...ids] })),
    placeholderData: keepPreviousData,
  });
}

const NAMED = 5;

export function Missing({ ids, children }: { ids: readonly string[]; children?: ReactNode }): ReactNode {
  if (ids.length === 0) return null;
  const named = ids.slice(0, NAMED).map((id) => `“${id.slice(0, 80)}”`);
  return (
    <Notice kind="caution">
      Not found: {named.join(", ")}
      {ids.length > NAMED && ` and ${ids.length - NAMED} more`}. Homebrew shows only in the browser that holds it, while
      its pack is on. {children}
    </Notice>
  );
}
