import { type ReactNode, useCallback, useState } from "react";
import { Failure } from "./notices";

/** How a copy went. `what` names the thing, as in "Link". */
export type Copy = { what: string } & ({ text: string; done: boolean } | { error: Error });

async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Safari lets a page copy only in the instant of a tap, but will take a promise then.
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export interface Copier {
  latest: Copy | undefined;
  copy(what: string, text: string | Promise<string>): Promise<void>;
  /** Takes down the word that a copy worked. */
  dismiss(): void;
}

export function useCopy(): Copier {
  const [latest, setLatest] = useState<Copy>();
  const copy = useCallback(async (what: string, text: string | Promise<string>): Promise<void> => {
    // The clipboard is missing over plain HTTP, and can be denied.
    const done = write(text).then(
      () => true,
      () => false,
    );
    try {
      setLatest({ what, text: await text, done: await done });
    } catch (error) {
      setLatest({ what, error: error as Error });
    }
  }, []);
  return { latest, copy, dismiss: () => setLatest((now) => (now && "done" in now && now.done ? undefined : now)) };
}

/** Says that a copy worked, or else shows the text to copy by hand. It ends a wrapping row of buttons. */
export function Copied({ of }: { of: Copy | undefined }): ReactNode {
  const done = of && "done" in of && of.done;
  return (
    <>
      <span aria-live="polite" className="text-sm text-boon">
        {done && `${of.what} copied.`}
      </span>
      {of && !done && (
        <div className="w-full">
          {"error" in of ? (
            <Failure of={of.error} />
          ) : (
            <label className="block">
              <span className="label">{of.what} to copy by hand, as this browser would not copy it</span>
              <textarea
                readOnly
                rows={of.text.includes("\n") ? 10 : 2}
                className="input"
                value={of.text}
                onFocus={({ target }) => target.select()}
              />
            </label>
          )}
        </div>
      )}
    </>
  );
}
