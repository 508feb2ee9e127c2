import type { NextConfig } from "next";

const basePath = process.env.BASE_PATH ?? "";

const config: NextConfig = {
  basePath,
  env: { BASE_PATH: basePath },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // `route.server.ts` files exist only in the server build.
  pageExtensions: ["server.ts", "ts", "tsx"],
  // The type checker runs as its own task.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false },
};

export default config;
