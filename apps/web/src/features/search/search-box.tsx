"use client";

import Form from "next/form";
import { type KeyboardEvent, lazy, type ReactNode, useId, useState } from "react";
import { Live } from "@/features/shell/live";
import { Icon } from "@/ui/icons";

const Results = lazy(() => import("./results"));

const FLOATING = "absolute inset-x-0 top-full z-20 mt-2 max-h-[65dvh] rounded-xl border border-rule bg-leaf shadow-xl";

/** Searches everything as one types. Given `onClose`, it is a dialog's, and its results do not float. */
export function SearchBox({ onClose }: { onClose?(): void }): ReactNode {
  const id = useId();
  const [{ typed, steps, entered }, set] = useState({ typed: "", steps: 0, entered: false });
  const [open, setOpen] = useState(Boolean(onClose));
  const [listed, setListed] = useState(false);
  const expanded = open && listed;

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !onClose) setOpen(false);
    if (!step) return;
    event.preventDefault();
    setOpen(true);
    set({ typed, steps: steps + step, entered: false });
  }

  function leave(): void {
    set({ typed, steps, entered: false });
    setOpen(false);
    onClose?.();
  }

  return (
    <Form
      action="/spells"
      prefetch={false}
      role="search"
      className={onClose ? "flex min-h-0 flex-col" : "relative max-w-xl"}
      onSubmit={(event) => {
        event.preventDefault();
        setOpen(true);
        set({ typed, steps, entered: true });
      }}
      onBlur={({ currentTarget, relatedTarget }) => onClose || currentTarget.contains(relatedTarget) || setOpen(false)}
    >
      <div className="relative flex items-center gap-1">
        <Icon name="search" className="pointer-events-none absolute left-3.5 size-5 text-soft" />
        <input
          name="q"
          role="combobox"
          aria-label="Search spells and rules"
          aria-autocomplete="list"
          aria-expanded={expanded}
          aria-controls={expanded ? id : undefined}
          aria-activedescendant={expanded ? `${id}${steps}` : undefined}
          placeholder="A spell, a rule, or “heal”"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={200}
          className="input min-h-13 pl-11 text-lg"
          // Uncontrolled, so that what was typed before the page woke is kept.
          ref={(input) => {
            if (!input || input.value === typed) return;
            set({ typed: input.value, steps: 0, entered: false });
            setOpen(true);
          }}
          onChange={({ target }) => {
            set({ typed: target.value, steps: 0, entered: false });
            setOpen(true);
          }}
          onFocus={() => setOpen(true)}
          onKeyDown={press}
        />
        {onClose && (
          <button type="button" className="btn btn-quiet" aria-label="Close search" onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {open && (
        // biome-ignore lint/a11y/noStaticElementInteractions: Safari gives a tapped link no focus, so the box would close under the finger.
        <div
          className={`overflow-y-auto overscroll-contain empty:hidden ${onClose ? "mt-2" : `${FLOATING} p-1.5`}`}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Live fallback={null}>
            <Results q={typed.trim()} id={id} steps={steps} entered={entered} onListed={setListed} onGo={leave} />
          </Live>
        </div>
      )}
    </Form>
  );
}
