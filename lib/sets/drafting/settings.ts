import { z } from "zod";
import { Fault } from "@/lib/log";

type Environment = Record<string, string | undefined>;

const environment = z.object({
  DRAFT_URL: z
    .url({ protocol: /^https?$/, error: "must look like https://models.school.example/v1" })
    // The client adds the last part itself, but a service's own manual often gives the whole address.
    .transform((url) => url.replace(/\/chat\/completions\/?$/, "")),
  DRAFT_MODEL: z.string("must name the model that the service at DRAFT_URL is to use"),
  DRAFT_KEY: z.string().optional(),
});

export type DraftSettings = z.infer<typeof environment>;
export const DRAFT_SETTINGS = Object.keys(environment.shape);

function parse(env: Environment): { settings?: DraftSettings; faults: string[] } {
  const given = Object.fromEntries(DRAFT_SETTINGS.map((name) => [name, env[name]?.trim() || undefined]));
  if (!Object.values(given).some(Boolean)) return { faults: [] };
  const { data, error } = environment.safeParse(given);
  return {
    settings: data,
    faults: error?.issues.map(({ path, message }) => `${String(path[0])} ${message}.`) ?? [],
  };
}

/** One sentence for each setting that is wrong. */
export function draftSettingFaults(env: Environment): string[] {
  return parse(env).faults;
}

/** Undefined unless the school has named a service. */
export function draftSettings(): DraftSettings | undefined {
  const { settings, faults } = parse(process.env);
  if (faults.length > 0) throw new Fault(faults.join(" "));
  return settings;
}

/** The school may pay for each request, so a visitor to the demo cannot draft. */
export function isDraftingOn({ isGuest }: { isGuest: boolean }): boolean {
  return !isGuest && Boolean(process.env.DRAFT_URL?.trim());
}
