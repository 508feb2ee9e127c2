import { CACHEABLE, OPEN_TO_ALL } from "@/api/http/exchange";
import { openApiDocument } from "@/api/http/openapi";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return Response.json(await openApiDocument(`${process.env.BASE_PATH}/api/v1`), {
    headers: { ...OPEN_TO_ALL, ...CACHEABLE },
  });
}
