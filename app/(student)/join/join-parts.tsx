import type { ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";
import { NoticeBox } from "@/app/_ui/notice-box";
import type { Locale } from "@/lib/i18n/locales";
import { getT, requestLocale } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { directionOf } from "@/lib/text/language";
import type { PlainAnswer } from "../plain-page";

export const BIG_BUTTON =
  "min-h-16 w-full rounded-2xl bg-accent px-4 text-2xl font-black text-white shadow-[0_4px_0_var(--color-accent-deep)] wrap-anywhere";
export const CODE_BOX = {
  required: true,
  dir: "ltr",
  autoComplete: "off",
  autoCapitalize: "characters",
  spellCheck: false,
} as const;

/** `locale` is that of the heading and the content, which in a game is the projector's. */
export async function joinPage(locale: Locale, heading: string, content: ReactNode): Promise<PlainAnswer> {
  const body = (
    <main lang={locale} dir={directionOf(locale)} className="mx-auto flex max-w-3xl flex-col gap-4 p-4">
      <h1 className="flex items-center gap-3 text-3xl leading-tight font-black">
        <Hat className="size-14 shrink-0" />
        {heading}
      </h1>
      {content}
    </main>
  );
  return { title: (await getT("play"))("join.title"), body };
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

export async function askForCode(problem: string | undefined, typed?: string): Promise<PlainAnswer> {
  const [t, locale] = [await getT("play"), await requestLocale()];
  const content = (
    <form action="/join" className="mx-auto flex w-full max-w-sm flex-col gap-3">
      <label htmlFor="code" className="text-lg font-bold">
        {t("join.code")}
      </label>
      <input
        {...CODE_BOX}
        id="code"
        name="code"
        className="input text-center text-3xl font-black tracking-widest uppercase"
        defaultValue={typed}
        autoFocus
      />
      <NoticeBox tone="problem">{await problemText(problem, locale)}</NoticeBox>
      <button className={BIG_BUTTON}>{t("join.go")}</button>
      <a href="/review" className="link mt-4 self-center py-2">
        {t("join.toReview")}
      </a>
    </form>
  );
  return joinPage(locale, t("join.title"), content);
}
