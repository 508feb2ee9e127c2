import { useSearchParams } from "next/navigation";
import { useCallback, useEffect, useRef, useState } from "react";
import { oddsHash } from "@/features/links/use-odds-link";

/** What a list keeps in its query string. Each is empty at its default. */
export interface Address {
  q: string;
  sort: string;
  view: string;
  /** Parts of the query string that a list has no use for. */
  strays: string[];
  /** Whether a keystroke brought it about, so that another may be close behind. */
  typed?: boolean;
}

const KEPT = ["q", "sort", "view"] as const;
const TRACKING = /^(utm_.*|fbclid|gclid|ref|_rsc)$/;

export function readAddress(search: string): Address {
  const params = new URLSearchParams(search);
  return {
    q: params.getAll("q").join(" "),
    sort: params.get("sort") ?? "",
    view: params.get("view") ?? "",
    strays: [...params]
      .filter(([key]) => !KEPT.some((kept) => kept === key) && !TRACKING.test(key))
      .map((pair) => pair.filter(Boolean).join("=")),
  };
}

function writeAddress(address: Address): string {
  const params = new URLSearchParams(KEPT.flatMap((key) => (address[key] ? [[key, address[key]]] : [])));
  return params.size > 0 ? `?${params.toString().replaceAll("%3A", ":")}` : "";
}

type Change = Partial<Address> | ((now: Address) => Partial<Address>);

// Safari throws when the address is rewritten too often, so typing is written down after a pause.
const PAUSE_MS = 300;

/** A list's filter, sort and view. They change at once, and the address follows. */
export function useAddress(): [Address, (change: Change, typing?: boolean) => void] {
  const linked = useSearchParams();
  const [address, setAddress] = useState(() => readAddress(linked.toString()));
  const now = useRef({ address, written: linked.toString(), timer: 0, untold: false }).current;

  // Telling the router redraws the whole page, so that waits until the box is left. Its own state keeps it out.
  const write = useCallback(
    (quietly = false) => {
      window.clearTimeout(now.timer);
      now.untold = quietly;
      const search = writeAddress(now.address);
      now.written = new URLSearchParams(search).toString();
      const { history, location } = window;
      history.replaceState(quietly ? history.state : null, "", location.pathname + search + oddsHash());
    },
    [now],
  );

  // `linked` lags behind our own writes, so it only says when to look.
  useEffect(() => {
    const search = new URLSearchParams(window.location.search).toString();
    if (search === now.written) return;
    Object.assign(now, { address: readAddress(search), written: search });
    setAddress(now.address);
  }, [linked, now]);

  useEffect(() => {
    // A link followed during the pause must not leave the last letters behind.
    const hurry = (): void => {
      if (now.untold) write();
    };
    document.addEventListener("click", hurry, true);
    document.addEventListener("focusout", hurry);
    return () => {
      document.removeEventListener("click", hurry, true);
      document.removeEventListener("focusout", hurry);
      window.clearTimeout(now.timer);
    };
  }, [now, write]);

  const change = useCallback(
    (changed: Change, typing = false) => {
      now.address = {
        ...now.address,
        ...(typeof changed === "function" ? changed(now.address) : changed),
        strays: [],
        typed: typing,
      };
      setAddress(now.address);
      window.clearTimeout(now.timer);
      now.untold = typing;
      if (typing) now.timer = window.setTimeout(write, PAUSE_MS, true);
      else write();
    },
    [now, write],
  );
  return [address, change];
}
