/** What the build tells the service worker. */
export interface Release {
  base: string;
  files: { url: string; revision: string | null }[];
  /** The address of each kept page, by its route. */
  pages: Record<string, string>;
}

/** `offline.json`: what keeping a release costs, in bytes. */
export interface Weight {
  /** With gzip, as hosts serve it. */
  download: number;
  stored: number;
}

const ENTRY = /^(\/[^/]+)\/(?:spells|workings)\/[^/]+$/;

/** The route whose page stands for this one offline. A system's entries share one, which keeps the download small. */
export function standInFor(route: string): string {
  return route.replace(ENTRY, "$1/entry");
}

/** The kept page for an address, if there is one. */
export function keptPage({ base, pages }: Release, pathname: string): string | undefined {
  return pages[standInFor(pathname.slice(base.length).replace(/\/$/, "") || "/")];
}
