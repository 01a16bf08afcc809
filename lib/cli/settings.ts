import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { accountSettingFaults } from "@/lib/auth/settings";
import { CA_FAULT, certificatesIn } from "@/lib/db/server-address";
import { missingDatabase } from "@/lib/db/serverless";
import { draftSettingFaults } from "@/lib/sets/drafting/settings";
import { CliError } from "./cli-error";
import { parseEnvFile } from "./env-file";

const MIN_SECRET_LENGTH = 32;

export interface Settings {
  port: number;
  /** Undefined listens on every address. */
  host: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  /** For migrations, where `databaseUrl` goes through a pooler. */
  directUrl: string | undefined;
  publicUrl: string | undefined;
}

const postgresUrl = z.url({
  protocol: /^postgres(ql)?$/,
  error:
    "must look like postgresql://user:password@host:5432/database (write @, /, #, ? or % in a password as %40, %2F, %23, %3F or %25)",
});

const environment = z.object({
  PORT: z
    .string()
    .refine((port) => /^\d{1,5}$/.test(port) && Number(port) <= 65535, {
      error: ({ input }) => `must be a number from 0 to 65535, not "${String(input)}"`,
    })
    .default("3000"),
  HOST: z
    .string()
    .regex(/^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i, {
      error: ({ input }) => `must be an address such as 127.0.0.1, with no port, not "${String(input)}"`,
    })
    .optional(),
  HAT_DATA_DIR: z.string().optional(),
  DATABASE_URL: postgresUrl.optional(),
  DIRECT_URL: postgresUrl.optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: "must look like https://hat.school.example" }).optional(),
  AUTH_SECRET: z
    .string()
    .min(MIN_SECRET_LENGTH, `must be at least ${MIN_SECRET_LENGTH} characters long, or unset`)
    .optional(),
});

function withHome(folder: string): string {
  return folder.replace(/^~(?=$|[\\/])/, () => homedir());
}

export function parseSettings(env: Record<string, string | undefined>): Settings {
  // `set PORT=80 && npm start` on Windows leaves a space at the end, and an empty value means "unset".
  const given = Object.keys(environment.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    throw new CliError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(" "));
  }
  const faults = [...accountSettingFaults(env), ...draftSettingFaults(env)];
  if (env.DATABASE_CA?.trim() && certificatesIn(env.DATABASE_CA).length === 0) faults.push(CA_FAULT);
  if (faults.length > 0) throw new CliError(faults.join(" "));
  const refusal = missingDatabase(env);
  if (refusal) throw new CliError(refusal);
  const dataDir = data.HAT_DATA_DIR && withHome(data.HAT_DATA_DIR);
  return {
    port: Number(data.PORT),
    host: data.HOST,
    dataDir: resolve(dataDir ?? envPaths("classroom-hat", { suffix: "" }).data),
    databaseUrl: data.DATABASE_URL,
    directUrl: data.DIRECT_URL,
    publicUrl: data.PUBLIC_URL,
  };
}

/** The environment wins over a `.env` file, which works the same in every shell. */
export function loadSettings(): Settings {
  // `.env` may be a folder, since Python's virtual environments are sometimes named that.
  if (statSync(".env", { throwIfNoEntry: false })?.isFile()) {
    for (const [name, value = ""] of Object.entries(parseEnvFile(readFileSync(".env"))))
      process.env[name] ??= value;
  }
  return parseSettings(process.env);
}
