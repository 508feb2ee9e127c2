import {
  aboutOf,
  checkSize,
  type Imported,
  importSheet,
  loadLayout,
  readFiles,
  readLink,
  type Source,
} from "@grimoire/content/homebrew";
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";

export type Offered = { files: File[] } | { pasted: string } | { link: string };

export interface Job {
  system: SystemId;
  offered: Offered;
  matches: Record<string, string>;
}

export interface Found extends Imported {
  /** An exported pack says which game it is for, whichever was asked for. */
  system: SystemId;
}

export type Report = { done: number; total: number } | { found: Found } | { failure: string };

function report(message: Report): void {
  self.postMessage(message);
}

async function sourcesOf(offered: Offered): Promise<Source[]> {
  if ("pasted" in offered) return [{ content: offered.pasted }];
  if ("link" in offered) return [await readLink(offered.link)];
  checkSize(offered.files.reduce((size, file) => size + file.size, 0));
  return Promise.all(
    offered.files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })),
  );
}

async function read(sources: Source[], system: SystemId, matches: Job["matches"]): Promise<Found> {
  const layout = await loadLayout(system);
  const sheet = await readFiles(sources, layout);
  const own = SYSTEM_IDS.find((id) => id === aboutOf(sheet).system) ?? system;
  const ownLayout = await loadLayout(own);
  const ownSheet = own === system ? sheet : await readFiles(sources, ownLayout);
  return {
    system: own,
    ...importSheet(ownSheet, ownLayout, { matches, onProgress: (done, total) => report({ done, total }) }),
  };
}

self.addEventListener("message", async ({ data: { system, offered, matches } }: MessageEvent<Job>) => {
  try {
    report({ found: await read(await sourcesOf(offered), system, matches) });
  } catch (error) {
    report({ failure: (error as Error).message });
  }
});
