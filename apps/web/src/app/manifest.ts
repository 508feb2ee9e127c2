import type { MetadataRoute } from "next";
import { BASE_PATH, DESCRIPTION, PAPER } from "@/features/publicity/site";

export const dynamic = "force-static";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Grimoire",
    short_name: "Grimoire",
    description: DESCRIPTION,
    start_url: `${BASE_PATH}/`,
    scope: `${BASE_PATH}/`,
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `${BASE_PATH}/images/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
