import type { Row } from "@grimoire/content/browse";
import { startTransition, useEffect, useLayoutEffect, useRef, useState } from "react";
import { oddsHash } from "@/features/links/use-odds-link";
import { PAGE } from "./columns";

const FIRST = 10;
const TYPING_MS = 400;
const SETTLED_MS = 200;

/** How many rows it takes to run off the foot of the screen, if those drawn do. */
function screenful(): number | undefined {
  const rows = [...document.querySelectorAll("[data-row]")];
  const below = rows.findIndex((row) => row.getBoundingClientRect().top > window.innerHeight);
  return below < 0 ? undefined : Math.min(FIRST, below + 1);
}

function keepPlace(): void {
  if (oddsHash()) return;
  const rows = [...document.querySelectorAll("[data-row]")];
  const row = rows.find((candidate) => candidate.getBoundingClientRect().bottom > 1);
  const offset = row?.getBoundingClientRect().top ?? 0;
  const hash = row && (row !== rows[0] || offset < 0) ? `#${encodeURI(row.id)}` : "";
  const { history, location } = window;
  if (hash === location.hash && (!hash || history.state?.offset === offset)) return;
  // The browser would scroll before the rows are back. Passing on the router's state keeps the router out of this.
  history.scrollRestoration = hash ? "manual" : "auto";
  history.replaceState({ ...history.state, offset }, "", location.pathname + location.search + hash);
}

/**
 * Draws rows as the reader nears them, and keeps the topmost in the address so that Back, a reload and a new tab
 * all return to it. `listing` names the filter and sort, and `settled` says that the rows are in their final order.
 * While someone is typing it draws only the rows in sight, and offers no more until they pause.
 */
export function usePlace(
  rows: Row[],
  listing: string,
  settled: boolean,
  typed = false,
): { drawn: number; drawMore: (() => void) | undefined } {
  const [grown, setGrown] = useState({ listing, drawn: FIRST });
  const inSight = useRef(FIRST);
  const typing = typed && grown.listing !== listing;
  const drawn = grown.listing === listing ? grown.drawn : typing ? inSight.current : FIRST;
  const wanted = useRef<{ hash: string; offset: number; listing: string } | null>(undefined);

  useEffect(() => {
    if (!typing) return;
    const timer = window.setTimeout(() => startTransition(() => setGrown({ listing, drawn: FIRST })), TYPING_MS);
    return () => window.clearTimeout(timer);
  }, [typing, listing]);

  useEffect(() => {
    if (typing) return;
    const measure = (): void => {
      inSight.current = screenful() ?? inSight.current;
    };
    document.addEventListener("beforeinput", measure);
    return () => document.removeEventListener("beforeinput", measure);
  }, [typing]);

  useLayoutEffect(() => {
    const { history, location } = window;
    if (wanted.current === undefined)
      wanted.current = { hash: location.hash, offset: history.state?.offset ?? 0, listing };
    const place = wanted.current;
    if (!place?.hash || place.listing !== listing || !settled) return;
    const at = rows.findIndex(({ id }) => `#${encodeURI(id)}` === place.hash);
    if (at < 0) return;
    if (drawn < at + PAGE) return setGrown({ listing, drawn: at + PAGE });
    wanted.current = null;
    const row = document.querySelectorAll("[data-row]")[at];
    if (row) window.scrollBy(0, row.getBoundingClientRect().top - place.offset);
  }, [rows, listing, settled, drawn]);

  useEffect(() => {
    const { pathname } = window.location;
    let timer = 0;
    function keep(): void {
      if (timer && window.location.pathname === pathname) keepPlace();
      window.clearTimeout(timer);
      timer = 0;
    }
    function scrolled(): void {
      window.clearTimeout(timer);
      timer = window.setTimeout(keep, SETTLED_MS);
    }
    window.addEventListener("scroll", scrolled, { passive: true });
    document.addEventListener("click", keep, true);
    return () => {
      window.removeEventListener("scroll", scrolled);
      document.removeEventListener("click", keep, true);
      window.clearTimeout(timer);
      window.history.scrollRestoration = "auto";
    };
  }, []);

  const drawMore = (): void => startTransition(() => setGrown({ listing, drawn: drawn + PAGE }));
  return { drawn, drawMore: typing ? undefined : drawMore };
}
