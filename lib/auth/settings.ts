import { z } from "zod";
import { Fault } from "@/lib/log";

type Environment = Record<string, string | undefined>;

const ADMITTED = /^([^\s@]+@)?[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function isLoopback(url: URL): boolean {
  return LOOPBACK.includes(url.hostname);
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, {
      error: ({ input }) => `must be a number from ${min} to ${max}, not "${String(input)}"`,
    })
    .transform(Number);
}

/** An issuer must use https, because over plain http anyone on the network could pose as the provider. */
const issuer = z.string().refine(
  (text) => {
    const url = URL.canParse(text) && new URL(text);
    return url && (url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url)));
  },
  { error: "must look like https://login.school.example" },
);

const signUp = z
  .string()
  .toLowerCase()
  .transform((text) =>
    text === "open" || text === "closed"
      ? text
      : (text.match(/[^\s,;]+/g) ?? [text]).map((it) => it.replace(/^@/, "")),
  )
  .refine((rule) => !Array.isArray(rule) || rule.every((it) => ADMITTED.test(it)), {
    error: "must be open, closed, or domains and addresses such as school.example,ana@other.example",
  });

const onOrOff = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["on", "off"], "must be on or off"));

const environment = z.object({
  SIGN_UP: signUp.default("open"),
  DEMO: onOrOff.optional(),
  STUDENT_SIGN_IN: onOrOff.default("on"),
  RETENTION_MONTHS: wholeNumber(1, 120).optional(),
  TRUSTED_PROXIES: wholeNumber(0, 9).default(0),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error:
        "must look like smtp://user:password@host:587 (write @, /, #, ? or % in a user or password as %40, %2F, %23, %3F or %25)",
    })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^([^\s@<>]+@[^\s@<>]+|[^<>\n]*<[^\s@<>]+@[^\s@<>]+>)$/, "must look like hat@school.example")
    .optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: issuer.optional(),
  MICROSOFT_CLIENT_ID: z.string().optional(),
  MICROSOFT_CLIENT_SECRET: z.string().optional(),
  MICROSOFT_TENANT_ID: z
    .guid("must be the school's directory (tenant) ID: 36 digits, letters and dashes")
    .optional(),
  MICROSOFT_ISSUER: issuer.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_ISSUER: issuer.optional(),
  OIDC_NAME: z.string().optional(),
});

export type AccountSettings = z.infer<typeof environment>;
export const ACCOUNT_SETTINGS = Object.keys(environment.shape);

/** Each group needs all its settings and `PUBLIC_URL`. Any one group lets the app verify an e-mail address. */
const GROUPS = [
  ["SMTP_URL", "MAIL_FROM"],
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["MICROSOFT_CLIENT_ID", "MICROSOFT_CLIENT_SECRET", "MICROSOFT_TENANT_ID"],
  ["OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET", "OIDC_ISSUER"],
];

function parse(env: Environment): { settings?: AccountSettings; faults: string[] } {
  const given = (name: string): string | undefined => env[name]?.trim() || undefined;
  const { data, error } = environment.safeParse(
    Object.fromEntries(ACCOUNT_SETTINGS.map((name) => [name, given(name)])),
  );
  if (error) return { faults: error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`) };
  const used = GROUPS.filter((group) => group.some(given));
  const faults = used.flatMap((group) => {
    const missing = [...group, "PUBLIC_URL"].filter((name) => !given(name));
    return missing.length > 0 ? `${group.find(given)} also needs ${missing.join(" and ")}.` : [];
  });
  if (Array.isArray(data.SIGN_UP) && used.length === 0) {
    faults.push(
      "SIGN_UP names who may sign up, but anyone could type such an address. Set SMTP_URL or a sign-in provider to check it, or set SIGN_UP to closed.",
    );
  }
  return { settings: data, faults };
}

/** One sentence for each setting that is wrong. */
export function accountSettingFaults(env: Environment): string[] {
  return parse(env).faults;
}

/**
 * Throws on a wrong setting, so that it admits no one by mistake on a host where the launcher has not checked it.
 */
export function accountSettings(): AccountSettings {
  const { settings, faults } = parse(process.env);
  if (!settings || faults.length > 0) throw new Fault(faults.join(" "));
  return settings;
}

/** A guest can do all that a teacher can, so a school that limits sign-up has no demo unless it asks for one. */
export function isDemoOn(): boolean {
  const { DEMO, SIGN_UP } = accountSettings();
  return DEMO ? DEMO === "on" : SIGN_UP === "open";
}
