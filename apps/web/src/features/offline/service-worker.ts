import { Serwist } from "serwist";
import { keptPage, type Release } from "./release";

// The DOM's types, which the rest of the site needs, cannot be loaded together with a service worker's.
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const RELEASE: Release;

// A weak signal is commoner at a table than none, so the network gets this long, and is then left alone for a while.
const PATIENCE_MS = 3000;
const REST_MS = 30_000;
let restUntil = 0;

// A new release waits until every tab of the old one has closed, since those tabs still load the old files.
const serwist = new Serwist({
  precacheEntries: RELEASE.files,
  precacheOptions: { cacheName: `grimoire${RELEASE.base}/` },
  clientsClaim: true,
});

async function fromNetwork(request: Request): Promise<Response | undefined> {
  if (Date.now() < restUntil) return undefined;
  const late = new Promise<"late">((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  if (response !== "late") return response && response.status < 500 ? response : undefined;
  restUntil = Date.now() + REST_MS;
  return undefined;
}

async function page(request: Request, kept: string | undefined): Promise<Response> {
  const response = await (kept ? fromNetwork(request) : fetch(request).catch(() => undefined));
  return response ?? (await serwist.matchPrecache(kept ?? RELEASE.pages["/offline"] ?? "")) ?? fetch(request);
}

async function file(request: Request, path: string): Promise<Response> {
  const kept = await serwist.matchPrecache(path);
  if (!kept) return fetch(request);
  // A cached response would replace a worker's address, and with it the settings that the address carries.
  return request.destination === "worker" ? new Response(kept.body, kept) : kept;
}

function answer(request: Request): Promise<Response> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return undefined;
  if (request.mode === "navigate") return page(request, keptPage(RELEASE, pathname));
  // When the router cannot fetch a page's data it loads the whole page, which is kept.
  if (searchParams.has("_rsc")) return fromNetwork(request).then((response) => response ?? Response.error());
  return serwist.getPrecacheKeyForUrl(pathname) ? file(request, pathname) : undefined;
}

addEventListener("install", serwist.handleInstall as unknown as EventListener);
addEventListener("activate", serwist.handleActivate as unknown as EventListener);
addEventListener("fetch", (event) => {
  const response = answer((event as FetchEvent).request);
  if (response) (event as FetchEvent).respondWith(response);
});
