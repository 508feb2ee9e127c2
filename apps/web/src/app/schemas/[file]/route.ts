import { jsonSchemaOf, loadLayout } from "@grimoire/content/homebrew";
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";

export const dynamic = "force-static";
export const dynamicParams = false;

export function generateStaticParams(): { file: string }[] {
  return SYSTEM_IDS.map((system) => ({ file: `${system}.json` }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const system = (await params).file.replace(".json", "") as SystemId;
  return Response.json(jsonSchemaOf(await loadLayout(system)));
}
