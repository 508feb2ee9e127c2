import type { MetadataRoute } from "next";
import { publicUrl } from "@/features/publicity/site";

export const dynamic = "force-static";

export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: "*", allow: "/" }, sitemap: publicUrl("/sitemap.xml") };
}
