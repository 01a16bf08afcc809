import { ChartNoAxesColumn, MessagesSquare, WifiOff } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Showreel } from "@/app/_play/how-to-play/showreel";
import { ButtonLink } from "@/app/_ui/button-link";
import { ErasedNotice } from "@/app/_ui/erased-notice";
import { Link } from "@/app/_ui/link";
import { PasteAndPlay } from "@/app/_ui/play-now/paste-and-play";
import { Translations } from "@/app/_ui/translations";
import { currentTeacher } from "@/lib/auth/session";
import { accountSettings, isDemoOn } from "@/lib/auth/settings";
import { getT } from "@/lib/i18n/request";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";
import { DemoButton } from "./demo-button";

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
      <section className="grid items-center gap-8 py-6 lg:grid-cols-2">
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
        <Translations namespaces={["howto"]}>
          <Showreel />
        </Translations>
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
