import { notFound } from "next/navigation";
import { IMAGES } from "@/features/publicity/images";

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): { name: string }[] {
  return Object.keys(IMAGES).map((name) => ({ name }));
}

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return IMAGES[(await params).name]?.() ?? notFound();
}
