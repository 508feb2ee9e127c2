import { loadSpellbook } from "@grimoire/content";
import type { MetadataRoute } from "next";
import { publicUrl } from "@/features/publicity/site";
import { entryPath, listPath } from "@/systems/paths";
import { SYSTEMS } from "@/systems/registry";

export const dynamic = "force-static";

// The export's pages are folders, and a host redirects an address without its last slash.
const FOLDERS = Boolean(process.env.GRIMOIRE_EXPORT);

const SHARED = ["/", "/spells", "/systems", "/glossary", "/odds", "/casters", "/homebrew", "/developers", "/about"];

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const games = await Promise.all(
    SYSTEMS.map(async ({ id, tools }) => [
      `/${id}`,
      `/${id}/rules`,
      listPath(id),
      ...tools.map(({ slug }) => `/${id}/${slug}`),
      ...(await loadSpellbook(id)).entries.map((entry) => entryPath(entry)),
    ]),
  );
  return [...SHARED, ...games.flat()].map((path) => ({ url: publicUrl(FOLDERS ? path.replace(/\/?$/, "/") : path) }));
}
