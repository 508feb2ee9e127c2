import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { appRouter } from "@/api/router";

function handle(req: Request): Promise<Response> {
  return fetchRequestHandler({ endpoint: "/api/trpc", req, router: appRouter, allowMethodOverride: true });
}

export { handle as GET, handle as POST };
