export const BASE_PATH = process.env.BASE_PATH ?? "";

export const PAPER = "#f8f2e6";

export const DESCRIPTION = "A spell reference and cast simulator with exact odds, for five tabletop magic systems.";

/** A path's whole address, for those who read the site from outside: crawlers, and the previews in a chat. */
export function publicUrl(path: string): string {
  return new URL(BASE_PATH + path, process.env.SITE_URL || "http://localhost:3000").href;
}
