import type { NextConfig } from "next";

// "grimoire", "/grimoire" and "/grimoire/" all mean the same, and "/" means none.
const basePath = `/${process.env.BASE_PATH ?? ""}`.replace(/^\/+/, "/").replace(/\/+$/, "");

// Pages are built ahead, so Next's own inline scripts can carry no nonce. Nothing may come from, or go to, another origin.
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  "Content-Security-Policy": POLICY.join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const server: NextConfig = {
  // `route.server.ts` files exist only in the server build.
  pageExtensions: ["server.ts", "ts", "tsx"],
  headers: async () => [
    { source: "/:path*", headers: Object.entries(HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

// A folder with an index.html is the one form of page that every static host can serve.
const exported: NextConfig = { output: "export", trailingSlash: true };

const config: NextConfig = {
  ...(process.env.GRIMOIRE_EXPORT ? exported : server),
  basePath,
  env: { BASE_PATH: basePath },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // The type checker runs as its own task.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false },
};

export default config;
