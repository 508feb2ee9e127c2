"use client";

import { Component, type ReactNode, Suspense, useDeferredValue, useSyncExternalStore } from "react";
import { Failure } from "@/ui/notices";

/** Catches a failed render, for which React has no hook. */
export class Boundary extends Component<{ children: ReactNode; instead?(error: Error): ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    if (this.props.instead) return this.props.instead(this.state.error);
    return (
      <div className="grid justify-items-start gap-3">
        <Failure of={this.state.error} />
        <button type="button" className="btn" onClick={() => window.location.reload()}>
          Reload
        </button>
      </div>
    );
  }
}

const never = (): (() => void) => () => {};

/** Draws its children only in a browser, once all that they wait for has come. Until then the fallback stands. */
export function Live({ fallback, children }: { fallback: ReactNode; children: ReactNode }): ReactNode {
  const inBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  // Deferred, so that going live is done in slices and never holds up a tap or a scroll.
  const live = useDeferredValue(inBrowser);
  return <Boundary>{live ? <Suspense fallback={fallback}>{children}</Suspense> : fallback}</Boundary>;
}
