import type { ReactNode } from "react";
import type { Locale } from "@/lib/i18n/locales";
import { getT, requestLocale } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import type { JoinScreen } from "./join-page";

export const CODE_BOX = {
  required: true,
  dir: "ltr",
  autoComplete: "off",
  autoCapitalize: "characters",
  spellCheck: false,
} as const;

/** Renders nothing without a message. */
export function Message({ tone, children }: { tone: "problem" | "note"; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role={tone === "problem" ? "alert" : "status"} className={tone}>
      {children}
    </p>
  );
}

const OWN_PROBLEMS = [
  ...(["wrongCode", "wrongCard", "noCookies", "locked", "removed"] as const),
  ...(["notInClass", "noTable", "nameTaken", "full", "hasSeat"] as const),
];

/** The address names the problem that the last try had. Only those that joining can have are shown. */
export async function problemText(code: string | undefined, locale: Locale): Promise<string | undefined> {
  const [t, common] = [await getT("play", locale), await getT("problems", locale)];
  const own = OWN_PROBLEMS.find((it) => code === `play:problem.${it}`);
  if (own) return t(`problem.${own}`, { limit: LIMITS.gameDevices });
  if (code === "problems:tooManyTries") return common("tooManyTries");
  if (code === "problems:nameTooLong") return common("nameTooLong", { limit: LIMITS.nameLength });
  return code === "classes:problem.noStudentName" ? t("problem.noName") : undefined;
}

export async function askForCode(problem: string | undefined, typed?: string): Promise<JoinScreen> {
  const [t, locale] = [await getT("play"), await requestLocale()];
  const content = (
    <form action="/join" className="narrow">
      <label htmlFor="code">{t("join.code")}</label>
      <input {...CODE_BOX} id="code" name="code" className="code" defaultValue={typed} autoFocus />
      <Message tone="problem">{await problemText(problem, locale)}</Message>
      <button className="big">{t("join.go")}</button>
      <a href="/review">{t("join.toReview")}</a>
    </form>
  );
  return { locale, heading: t("join.title"), content };
}
