import { useSuspenseQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useHash } from "@/client/use-hash";
import type { OpenedOdds } from "./open-odds";

export const ODDS_HASH = "odds=";

/** The odds link in the address, with its `#`, for whatever rewrites the address to keep. */
export function oddsHash(): string {
  return location.hash.startsWith(`#${ODDS_HASH}`) ? location.hash : "";
}

/** The odds link that the page was opened by, if any, or else why it will not open. It suspends while it is read. */
export function useOddsLink(): { hash: string; opened: OpenedOdds | Error | null } {
  // The router changes the address with no `hashchange`, and this hears of it.
  useSearchParams();
  const now = useHash();
  const [hash, setHash] = useState(now.startsWith(ODDS_HASH) ? now : "");
  // A jump to a heading on the page does not leave the link.
  if (now !== hash && (now === "" || now.startsWith(ODDS_HASH))) setHash(now);

  const { data } = useSuspenseQuery<OpenedOdds | Error | null>({
    queryKey: ["odds link", hash],
    queryFn: () =>
      import("./open-odds").then(({ openOdds }) => openOdds(hash.slice(ODDS_HASH.length))).catch((error) => error),
    initialData: hash ? undefined : null,
  });
  return { hash, opened: data };
}
