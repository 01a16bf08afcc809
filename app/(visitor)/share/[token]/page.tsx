import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Emoji } from "@/app/_ui/emoji";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { PlayNowButton } from "@/app/_ui/play-now/play-now-button";
import { PrintedText } from "@/app/_ui/print/printed-text";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { SLIP_COLOURS } from "@/app/_ui/word-text";
import { currentTeacher } from "@/lib/auth/session";
import { isDemoOn } from "@/lib/auth/settings";
import { getT, requestLocale } from "@/lib/i18n/request";
import { sharedSet } from "@/lib/sets/sharing";
import { languageName } from "@/lib/text/language";
import { TakeCopyButton } from "./take-copy-button";

const PREVIEW_WORDS = 60;

export const generateMetadata = titled("sets", (t) => t("shared.title"));

export default async function SharePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const [t, locale, set] = [await getT("sets"), await requestLocale(), await sharedSet(token)];
  if (!set) return <EmptyState isPage title={t("shared.gone")} detail={t("problem.linkGone")} />;
  const teacher = await currentTeacher();
  const { details, entries } = set;
  const back = `?next=/share/${token}`;
  const language = languageName(details.language, locale);
  return (
    <Translations namespaces={["sets"]}>
      <PageHeader
        title={<bdi>{details.title}</bdi>}
        detail={t("shared.detail", { count: entries.length, language })}
      >
        {entries.length > 0 && (teacher || isDemoOn()) && (
          <PlayNowButton source={{ kind: "shared", token }} title={details.title} />
        )}
        {/* A copy in a demo account would be erased with it. */}
        {teacher && !teacher.isGuest ? (
          <TakeCopyButton token={token} />
        ) : (
          <>
            <ButtonLink href={`/sign-in${back}`}>{t("shared.signIn")}</ButtonLink>
            <ButtonLink href={`/sign-up${back}`}>{t("shared.signUp")}</ButtonLink>
          </>
        )}
      </PageHeader>
      <ul className="flex flex-wrap gap-3 sm:grid sm:grid-cols-3 lg:grid-cols-5">
        {entries.slice(0, PREVIEW_WORDS).map(({ id, term, translation, definition, emoji, level }) => (
          <li
            key={id}
            className={`flex max-w-full grow basis-32 flex-col p-3 text-center wrap-break-word shadow-slip ${SLIP_COLOURS[level]}`}
          >
            <Emoji emoji={emoji} className="text-2xl" />
            <PrintedText language={details.language} className="text-lg font-black">
              {term}
            </PrintedText>
            <PrintedText language={translation ? details.translationLanguage : details.language}>
              {translation || definition}
            </PrintedText>
          </li>
        ))}
      </ul>
      {entries.length > PREVIEW_WORDS && (
        <p className="mt-4 text-ink-soft">{t("moreWords", { count: entries.length - PREVIEW_WORDS })}</p>
      )}
    </Translations>
  );
}
