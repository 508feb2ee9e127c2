import { preflight } from "@/api/http/exchange";
import { handleRest } from "@/api/http/rest";

async function handle(request: Request, { params }: { params: Promise<{ path: string[] }> }): Promise<Response> {
  return handleRest(request, (await params).path);
}

export { handle as GET, handle as POST, preflight as OPTIONS };
