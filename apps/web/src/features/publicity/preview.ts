import type { Metadata } from "next";
import { publicUrl } from "./site";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** The social preview of every page under a layout. Next fills in each page's own title and description. */
export function previewOf(image: string, alt: string): Metadata {
  const images = [{ url: publicUrl(`/images/${image}.png`), alt, ...PREVIEW_SIZE }];
  return { openGraph: { siteName: "Grimoire", type: "website", images } };
}
