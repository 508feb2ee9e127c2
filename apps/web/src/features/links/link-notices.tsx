import { notifyManager, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "@/ui/notices";
import type { OpenedOdds } from "./open-odds";
import { differs } from "./results";

// Through the router, which could otherwise put the link back with a change of its own that is still under way.
function leaveLink(): void {
  history.pushState(null, "", location.pathname + location.search);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function WayBack(): ReactNode {
  return (
    <button type="button" className="link min-h-9" onClick={leaveLink}>
      Use my own caster
    </button>
  );
}

export function Unopened({ message }: { message: string }): ReactNode {
  return (
    <div className="my-3 w-full">
      <Notice kind="danger">
        <p role="alert">{message}</p>
        <WayBack />
      </Notice>
    </div>
  );
}

/** Says whose odds these are, and whether they can be trusted to be what the sender saw. */
export function FromLink({ link, rulesVersion }: OpenedOdds): ReactNode {
  const cache = useQueryClient().getQueryCache();
  const [changed, setChanged] = useState(false);
  useEffect(() => {
    const compare = (): void => setChanged((found) => found || differs(link.results, cache));
    compare();
    const later = notifyManager.batchCalls(compare);
    return cache.subscribe(({ type }) => (type === "updated" || type === "observerAdded") && later());
  }, [link, cache]);
  const otherRules = link.rulesVersion !== rulesVersion;
  return (
    <Notice kind={changed || otherRules ? "caution" : "plain"}>
      <div role="alert" className="mb-1 grid gap-1 font-semibold empty:hidden">
        {otherRules && (
          <p>
            This link was made under version {link.rulesVersion} of the rules. The figures here follow version{" "}
            {rulesVersion}
            {changed ? "." : ", and may differ from those the sender saw."}
          </p>
        )}
        {changed && <p>These odds are not what the sender saw. They are what the same set-up gives today.</p>}
      </div>
      <p>
        Opened from a link, with the sender's caster and set-up. Nothing you do here is saved. <WayBack />
      </p>
    </Notice>
  );
}
