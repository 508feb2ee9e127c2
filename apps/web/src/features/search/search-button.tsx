"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Icon } from "@/ui/icons";
import { Link } from "@/ui/link";
import { SearchBox } from "./search-box";

function isShortcut({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key.toLowerCase() === "k";
  const typing = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";
  return key === "/" && !(target instanceof Element && target.matches(typing));
}

function SearchDialog({ onClosed }: { onClosed(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // Closing the element, and not just removing it, hands the focus back to where it was.
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      aria-label="Search"
      onClose={onClosed}
      onClick={({ target }) => target === dialog.current && close()}
      className="mx-auto mt-2 w-[min(42rem,100%-1rem)] max-w-none rounded-2xl border border-rule bg-leaf text-ink shadow-2xl backdrop:bg-[#000]/45 sm:mt-[10dvh]"
    >
      <div className="flex max-h-[calc(100dvh-3rem)] flex-col p-2 sm:max-h-[78dvh] sm:p-3">
        <SearchBox onClose={close} />
      </div>
    </dialog>
  );
}

/** Opens search from any page, as do `/` and Ctrl-K. Without JavaScript it leads to the list of everything. */
export function SearchButton(): ReactNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, []);

  return (
    <>
      <Link
        href="/spells"
        role="button"
        aria-label="Search"
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K Meta+K"
        className="btn btn-quiet"
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
        onKeyDown={(event) => {
          if (event.key !== " ") return;
          event.preventDefault();
          setOpen(true);
        }}
      >
        <Icon name="search" />
        <span className="max-md:hidden">Search</span>
        <kbd aria-hidden className="rounded border border-rule px-1.5 font-sans text-sm max-md:hidden">
          /
        </kbd>
      </Link>
      {open && <SearchDialog onClosed={() => setOpen(false)} />}
    </>
  );
}
