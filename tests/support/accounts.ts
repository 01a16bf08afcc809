import { randomUUID } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import { checkPassword } from "@/lib/auth/check-password";

/** Enough to pass the check of the settings. A test that sends mail puts its own server in `SMTP_URL`. */
export const MAIL = {
  PUBLIC_URL: "https://hat.school.example",
  SMTP_URL: "smtp://mail.invalid",
  MAIL_FROM: "Classroom Hat <hat@school.example>",
};

/** For the rest of this test. */
export function useSettings(settings: Record<string, string | undefined>) {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export const accountFields = (more = {}) => ({
  name: "Ms Weber",
  email: `${randomUUID()}@school.example`,
  password: "pässword 123",
  ...more,
});

export function tryPassword(email: string, password: string, guesser = {}) {
  return checkPassword(email, password, { address: randomUUID(), marks: [], ...guesser });
}
