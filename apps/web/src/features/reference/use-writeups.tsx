import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Writeup } from "@/api/writeups";
import { loadShelf } from "@/features/homebrew/packs";
import { useLibrary } from "@/features/search/library";
import { Failure, Notice, Waiting } from "@/ui/notices";

/** The entries with these ids, the reader's homebrew included. Built-in entries never wait for storage. */
export function useWriteups(ids: readonly string[]): {
  data: { writeups: Writeup[]; missing: string[] } | undefined;
  error: Error | null;
} {
  const library = useLibrary();
  const storage = useQuery({ queryKey: ["homebrew read"], queryFn: () => loadShelf().then(() => true) });
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["writeups", library.edition, ids],
    queryFn: () => library.ask((api) => api.writeups.query({ ids: [...ids] })),
    placeholderData: keepPreviousData,
  });
  // Nothing is called missing while it may yet turn up as homebrew.
  const settled = !storage.isPending && !isPlaceholderData;
  return { data: data && { writeups: data.writeups, missing: settled ? data.missing : [] }, error };
}

export function Opening({ error }: { error: Error | null }): ReactNode {
  return error ? <Failure of={error} /> : <Waiting>Turning the pages…</Waiting>;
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
