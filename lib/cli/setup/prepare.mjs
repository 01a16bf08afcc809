// npm runs this after `npm ci` in a clone, which must stay quick. It is also the only script that npm runs
// before it packs a git dependency, which must be built. Only then is npm at work on another project.
import { realpathSync } from "node:fs";
import { ROOT } from "./run.mjs";

const project = process.env.npm_config_local_prefix;
if (project && realpathSync(project) !== realpathSync(ROOT)) await import("./build.mjs");
