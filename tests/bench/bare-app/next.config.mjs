import { resolve } from "node:path";

export default { agentRules: false, outputFileTracingRoot: resolve(import.meta.dirname, "../../..") };
