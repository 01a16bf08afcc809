// The script and the style sheet of the pages that Next does not render (app/(student)/plain-page.tsx).
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import postcssConfig from "../../../postcss.config.mjs";
import { ROOT } from "./run.mjs";

export const PHONE_FOLDER = "public/phone";

/** @returns {Promise<import("esbuild").Plugin>} the steps that Next's build gives a style sheet */
async function styleSheets() {
  const { default: postcss } = await import("postcss");
  const steps = Object.entries(postcssConfig.plugins).map(async ([name, options]) =>
    (await import(name)).default(options),
  );
  const processor = postcss(await Promise.all(steps));
  return {
    name: "style-sheets",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { css, messages } = await processor.process(readFileSync(path, "utf8"), { from: path });
        return { contents: css, loader: "css", watchFiles: messages.flatMap(({ file }) => file ?? []) };
      });
    },
  };
}

/** @type {import("esbuild").Plugin} */
const withoutNext = {
  name: "without-next",
  setup(build) {
    build.onResolve({ filter: /^(next(\/|$)|server-only$)/ }, ({ path }) => ({
      errors: [{ text: `The student's game page runs without Next, so it cannot import "${path}".` }],
    }));
  },
};

/** @returns {Promise<import("esbuild").BuildContext>} */
async function startAfresh() {
  const { context } = await import("esbuild");
  rmSync(join(ROOT, PHONE_FOLDER), { recursive: true, force: true });
  return context({
    absWorkingDir: ROOT,
    entryPoints: ["app/(student)/play/main.tsx"],
    outdir: PHONE_FOLDER,
    bundle: true,
    minify: true,
    target: ["safari15.4", "ios15.4"],
    define: { "process.env.NODE_ENV": '"production"' },
    loader: { ".woff2": "file" },
    plugins: [withoutNext, await styleSheets()],
    logLevel: "error",
  });
}

/** @returns {Promise<void>} */
export async function bundlePhone() {
  const bundler = await startAfresh();
  await bundler.rebuild().finally(() => bundler.dispose());
}

/** @returns {Promise<void>} */
export async function watchPhone() {
  await (await startAfresh()).watch();
}
