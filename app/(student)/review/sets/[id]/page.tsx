import { ArrowLeft, Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { dayFormat } from "@/app/_ui/dates";
import { EmptyState } from "@/app/_ui/page-parts";
import { currentStudentSignIn } from "@/lib/auth/student-session";
import { getT } from "@/lib/i18n/request";
import { setPage } from "@/lib/review/own-words";
import { ProgressBar } from "../../parts/progress-bar";
import { StudentSignIn } from "../../parts/sign-in";
import { StudentPage } from "../../parts/student-page";
import { ClassSwitcher } from "../../school/own-account";
import { StudyWordRow } from "./word-row";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ page?: unknown }>;
}

export default async function SetPage({ params, searchParams }: Props): Promise<ReactNode> {
  const signIn = await currentStudentSignIn();
  if (!signIn) return <StudentSignIn />;
  const page = Math.max(0, Math.floor(Number((await searchParams).page)) || 0);
  const [t, set, format] = [
    await getT("review"),
    await setPage(signIn.student, (await params).id, page),
    await dayFormat(),
  ];
  const back = (
    <ButtonLink href="/review" look="quiet" className="self-start">
      <ArrowLeft aria-hidden className="rtl:-scale-x-100" />
      {t("title")}
    </ButtonLink>
  );
  if (!set) {
    return (
      <>
        {back}
        <EmptyState isPage title={t("problem.notYours")} />
        <ClassSwitcher signIn={signIn} next={`/review/sets/${encodeURIComponent((await params).id)}`} />
      </>
    );
  }
  return (
    <StudentPage signIn={signIn}>
      {back}
      <header>
        <h1 className="text-3xl font-black wrap-anywhere">
          <bdi>{set.title}</bdi>
        </h1>
        {set.dueOn !== null && (
          <p className="font-bold text-accent">{t("sets.due", { date: format(set.dueOn) })}</p>
        )}
      </header>
      <ProgressBar progress={set.progress} />
      <ButtonLink href={`/review/round?set=${set.id}`} look="primary" size="large">
        <Play aria-hidden className="fill-white rtl:-scale-x-100" />
        {t("sets.practise")}
      </ButtonLink>
      <ul className="card divide-y divide-line empty:hidden">
        {set.words.map((word) => (
          <StudyWordRow key={word.id} word={word} homeLanguage={set.homeLanguage} />
        ))}
      </ul>
      {set.hasMore && <ButtonLink href={`?page=${page + 1}`}>{t("sets.more")}</ButtonLink>}
    </StudentPage>
  );
}
