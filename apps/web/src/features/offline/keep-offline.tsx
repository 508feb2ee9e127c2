import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Glyph } from "@/ui/icons";
import { isKept, keepCopy, removeCopy, weighCopy } from "./keeping";

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function Controls(): ReactNode {
  const kept = useQuery({ queryKey: ["kept offline"], queryFn: isKept });
  const { data: weight } = useQuery({ queryKey: ["offline weight"], queryFn: weighCopy, enabled: kept.data === false });
  const change = useMutation({
    networkMode: "always",
    mutationFn: (keep: boolean) => (keep ? keepCopy() : removeCopy()),
    onSettled: () => kept.refetch(),
  });

  function status(): string {
    if (kept.error) return "This browser allows no storage, so the site cannot be kept offline.";
    if (change.isPending) return change.variables ? "Downloading…" : "Removing…";
    if (change.error) return `That did not work. ${change.error.message}`;
    if (kept.data) return "Kept offline. Every page, search and cast works with no network.";
    return weight ? `For a table with no signal. It takes ${megabytes(weight.stored)} on this device.` : "";
  }

  return (
    <>
      {(kept.data || weight) && (
        <button
          type="button"
          className={`btn ${kept.data ? "order-last" : "text-ink"}`}
          onClick={() => change.isPending || change.mutate(!kept.data)}
        >
          {kept.data ? (
            "Remove the offline copy"
          ) : (
            <>
              <Glyph path="M12 4v11m-5-5 5 5 5-5M5 20h14" />
              Keep offline ({weight && megabytes(weight.download)} download)
            </>
          )}
        </button>
      )}
      <p aria-live="polite">{status()}</p>
    </>
  );
}

export default function KeepOffline(): ReactNode {
  if ("serviceWorker" in navigator) return <Controls />;
  return <p>Keeping the site offline needs HTTPS, and a window that is not private.</p>;
}
