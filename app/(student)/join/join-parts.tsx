import type { ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";
import { Notice } from "@/app/_ui/notice";
import type { Locale } from "@/lib/i18n/locales";
import { getT } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { directionOf } from "@/lib/text/language";

// The join pages have no client component, so a phone loads no script of theirs and they work before any has run.

export const BIG_BUTTON =
  "min-h-16 w-full rounded-2xl bg-accent px-4 text-2xl font-black text-white shadow-[0_4px_0_var(--color-accent-deep)] wrap-anywhere";
export const CODE_BOX = {
  required: true,
  dir: "ltr",
  autoComplete: "off",
  autoCapitalize: "characters",
  spellCheck: false,
  className: "input text-center text-3xl font-black tracking-widest uppercase",
} as const;

export function JoinFrame({
  locale,
  title,
  children,
}: {
  locale: Locale;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main lang={locale} dir={directionOf(locale)} className="mx-auto flex max-w-3xl flex-col gap-4 p-4">
      <h1 className="flex items-center gap-3 text-3xl leading-tight font-black">
        <Hat className="size-14 shrink-0" />
        {title}
      </h1>
      {children}
    </main>
  );
}

const OWN_PROBLEMS = [
  ...(["wrongCode", "wrongCard", "noCookies", "locked", "removed"] as const),
  ...(["notInClass", "noTable", "nameTaken", "full", "hasSeat"] as const),
];

/** The address names the problem that the last try had. Only those that joining can have are shown. */
export async function JoinProblem({ code, locale }: { code: unknown; locale?: Locale }): Promise<ReactNode> {
  const [t, common] = [await getT("play", locale), await getT("problems", locale)];
  const own = OWN_PROBLEMS.find((it) => code === `play:problem.${it}`);
  return (
    <Notice tone="problem">
      {(own && t(`problem.${own}`, { limit: LIMITS.gameDevices })) ||
        (code === "problems:tooManyTries" && common("tooManyTries")) ||
        (code === "problems:nameTooLong" && common("nameTooLong", { limit: LIMITS.nameLength })) ||
        (code === "classes:problem.noStudentName" && t("problem.noName"))}
    </Notice>
  );
}

export async function CodeForm({
  typed,
  problem,
}: {
  typed?: string;
  problem?: unknown;
}): Promise<ReactNode> {
  const t = await getT("play");
  return (
    <form action="/join" className="mx-auto flex w-full max-w-sm flex-col gap-3">
      <label htmlFor="code" className="text-lg font-bold">
        {t("join.code")}
      </label>
      <input {...CODE_BOX} id="code" name="code" defaultValue={typed} autoFocus />
      <JoinProblem code={problem} />
      <button className={BIG_BUTTON}>{t("join.go")}</button>
      <a href="/review" className="link mt-4 self-center py-2">
        {t("join.toReview")}
      </a>
    </form>
  );
}
