// npm runs this script after `npm ci` in a clone, which must stay quick, and before packing a git dependency, which
// must be built. Only in the second case is npm's project a different folder from this one.
import { realpathSync } from "node:fs";
import { ROOT } from "./run.mjs";

const project = process.env.npm_config_local_prefix;
if (project && realpathSync(project) !== realpathSync(ROOT)) await import("./build.mjs");
