import type { NextConfig } from "next";

/** Only a production build has one. */
const { HAT_PHONE_VERSION } = process.env;

const nextConfig: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // The addresses that the launcher prints. At any other than localhost, a page in development would stay inert.
  allowedDevOrigins: process.env.HAT_DEV_HOSTS?.split(","),
  // `npm test` checks types. A teacher's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Loading every route at the start takes memory for pages that a school may never open.
  experimental: { preloadEntriesOnStart: false },
  env: { HAT_PHONE_VERSION },
  images: { unoptimized: true },
  outputFileTracingRoot: process.cwd(),
  outputFileTracingExcludes: process.env.HAT_SKIPS_TRACING ? { "next-server": ["**"] } : {},
  webpack(config, { webpack, isServer, dir }) {
    if (process.env.HAT_SKIPS_BUILD_CACHE) config.cache = false;
    // Review checks answers in the browser, with patterns that Safari 15 cannot read as literals.
    if (!isServer) {
      config.module.rules.push({
        test: /[\\/]lib[\\/](text|review)[\\/].*\.ts$/,
        enforce: "pre",
        loader: `${dir}/lib/cli/setup/lookbehind-loader.mjs`,
      });
    }
    // The LTI library's imports lack their extensions, and name a field of its package.json.
    config.module.rules.push({
      test: /@lti-tool[\\/]core[\\/].*\.js$/,
      type: "javascript/auto",
      resolve: { fullySpecified: false },
    });
    // sql.js names Node's modules in a branch that a browser never takes, and webpack would stop at them.
    config.plugins.push(new webpack.IgnorePlugin({ resourceRegExp: /^node:/, contextRegExp: /sql\.js/ }));
    return config;
  },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    {
      source: HAT_PHONE_VERSION ? "/:folder(emoji|phone)/:file" : "/emoji/:file",
      headers: [{ key: "Cache-Control", value: "public, max-age=31536000, immutable" }],
    },
  ],
  // A file that exists is served first. An emoji of several parts that has none gets the picture of its first part.
  rewrites: async () => [
    { source: "/emoji/:first([0-9a-f]+)-:rest([0-9a-f-]+).svg", destination: "/emoji/:first.svg" },
  ],
};

export default nextConfig;
