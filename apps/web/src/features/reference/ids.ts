export const MOST_COMPARED = 4;

/** The address of a page that shows several entries. */
export function idsPath(page: "/compare" | "/print", ids: readonly string[]): string {
  return `${page}?ids=${ids.map((id) => encodeURIComponent(id).replaceAll("%2F", "/")).join(",")}`;
}

export function readIds(params: Pick<URLSearchParams, "getAll">): string[] {
  const ids = params.getAll("ids").flatMap((list) => list.split(",").map((id) => id.trim()));
  return [...new Set(ids.filter(Boolean))];
}
