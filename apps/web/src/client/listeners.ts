interface Listeners {
  /** In the form that `useSyncExternalStore` takes. */
  subscribe(listener: () => void): () => void;
  notify(): void;
}

/** Those who watch one store. */
export function newListeners(): Listeners {
  const all = new Set<() => void>();
  return {
    subscribe(listener) {
      all.add(listener);
      return () => all.delete(listener);
    },
    notify() {
      for (const listener of all) listener();
    },
  };
}
