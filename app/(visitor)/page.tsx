import { ChartNoAxesColumn, MessagesSquare, WifiOff } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { ErasedNotice } from "@/app/_ui/erased-notice";
import { Hat } from "@/app/_ui/hat";
import { Link } from "@/app/_ui/link";
import { PasteAndPlay } from "@/app/_ui/play-now/paste-and-play";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import { currentTeacher } from "@/lib/auth/session";
import { accountSettings, isDemoOn } from "@/lib/auth/settings";
import { getT } from "@/lib/i18n/request";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";
import { DemoButton } from "./demo-button";

const SLIPS = [
  { term: "el pingüino", language: "es", className: `${SLIP_COLOURS.simple} start-0 top-14 -rotate-12` },
  { term: "die Neugier", language: "de", className: `${SLIP_COLOURS.hard} end-0 top-16 rotate-6` },
  { term: "faire du vélo", language: "fr", className: `${SLIP_COLOURS.phrase} start-1/3 top-0 rotate-3` },
];
const REASONS = [
  { name: "speak", Icon: MessagesSquare },
  { name: "steady", Icon: WifiOff },
  { name: "reteach", Icon: ChartNoAxesColumn },
] as const;

export default async function HomePage(): Promise<ReactNode> {
  const teacher = await currentTeacher();
  if (teacher && !teacher.isGuest) redirect("/games");
  sweepAfterResponse();
  const [t, account] = [await getT("home"), await getT("account")];
  const [hasDemo, hasSignUp] = [isDemoOn(), accountSettings().SIGN_UP !== "closed"];
  return (
    <>
      <ErasedNotice messages={{ account: account("account.erased") }} />
      <section className="grid items-center gap-8 py-6 md:grid-cols-[3fr_2fr]">
        <div className="flex flex-col gap-5">
          <h1 className="text-4xl leading-tight font-black sm:text-5xl">{t("headline")}</h1>
          <p className="text-xl text-ink-soft">{t("pitch")}</p>
          <div className="flex flex-wrap items-start gap-3">
            {hasDemo ? (
              <DemoButton />
            ) : (
              <ButtonLink href="/sign-in" look="primary" size="large">
                {t("signIn.title")}
              </ButtonLink>
            )}
            {hasSignUp && (
              <ButtonLink href="/sign-up" size="large">
                {t("signUp.link")}
              </ButtonLink>
            )}
          </div>
          {hasDemo && (
            <p className="text-ink-soft">
              {t("signIn.prompt")}{" "}
              <Link href="/sign-in" className="link">
                {t("signIn.title")}
              </Link>
            </p>
          )}
          <p className="flex flex-wrap gap-x-6 gap-y-2">
            <Link href="/join" className="link">
              {(await getT("play"))("join.title")}
            </Link>
            <Link href="/review" className="link">
              {(await getT("review"))("homeLink")}
            </Link>
          </p>
        </div>
        <div aria-hidden className="relative mx-auto w-full max-w-sm pt-28">
          {SLIPS.map(({ term, language, className }) => (
            <span key={term} className={`absolute px-4 py-2 text-2xl font-black shadow-slip ${className}`}>
              <WordText language={language}>{term}</WordText>
            </span>
          ))}
          <Hat className="mx-auto size-60" />
        </div>
      </section>
      {hasDemo && <PasteAndPlay teacher={teacher} />}
      <ul className="mt-4 grid gap-4 md:grid-cols-3">
        {REASONS.map(({ name, Icon }) => (
          <li key={name} className="card p-5">
            <h2 className="flex items-center gap-2 text-xl font-black">
              <Icon aria-hidden className="shrink-0 text-accent" />
              {t(`reason.${name}.title`)}
            </h2>
            <p className="mt-2 text-ink-soft">{t(`reason.${name}.detail`)}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
