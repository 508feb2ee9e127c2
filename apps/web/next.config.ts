import type { NextConfig } from "next";

const config: NextConfig = {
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
