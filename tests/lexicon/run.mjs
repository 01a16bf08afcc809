// `npm run check:lexicon -- [--shape | --accept] [LANGUAGE…]` checks the lexicon's files, and compares its wordings
// with independent dictionaries. --shape leaves the dictionaries out. --accept records that each disagreement has
// been reviewed and the wording kept.
import { join } from "node:path";
import { packLexicon } from "../../lib/cli/setup/pack-lexicon.mjs";
import { install, orExit } from "../../lib/cli/setup/steps.mjs";
import { withTypeScript } from "../support/load-typescript.mjs";

await orExit(async () => {
  await install();
  await packLexicon();
  await withTypeScript(join(import.meta.dirname, "check.ts"), ({ check }) => check(process.argv.slice(2)));
});
