import type { Entry } from "@grimoire/content";
import type { TRPCClient } from "@trpc/client";
import { useMemo } from "react";
import type { LibraryRouter } from "@/api/library";
import { createWorkerClient } from "@/client/api";
import { useHomebrew } from "@/features/homebrew/use-homebrew";

// A worker of its own, so that a keystroke never waits behind the odds of a whole list.
const { api } = createWorkerClient<LibraryRouter>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export interface Library {
  homebrew: readonly Entry[];
  /** Changes whenever the homebrew does, so it belongs in every query key. */
  edition: number;
  ask<T>(call: (library: TRPCClient<LibraryRouter>) => Promise<T>): Promise<T>;
}

const editions = new WeakMap<readonly Entry[], number>();
let latest = 0;
let shelved: { edition: number; done: Promise<unknown> } | undefined;

function libraryWith(homebrew: readonly Entry[]): Library {
  const edition = homebrew.length === 0 ? 0 : (editions.get(homebrew) ?? ++latest);
  editions.set(homebrew, edition);
  return {
    homebrew,
    edition,
    async ask(call) {
      if (shelved?.edition !== edition) shelved = { edition, done: api.shelve.query({ entries: [...homebrew] }) };
      try {
        await shelved.done;
        return await call(api);
      } catch (error) {
        // A worker that failed starts again with an empty shelf.
        shelved = undefined;
        throw error;
      }
    },
  };
}

/** The catalogue with the reader's homebrew, to search and list. */
export function useLibrary(): Library {
  const homebrew = useHomebrew();
  return useMemo(() => libraryWith(homebrew), [homebrew]);
}
