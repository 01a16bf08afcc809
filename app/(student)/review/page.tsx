import { Flame, Users } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Notice } from "@/app/_ui/notice";
import { ForgetKept } from "@/app/_ui/offline/forget";
import { currentStudentSignIn, isSharedDevice } from "@/lib/auth/student-session";
import { getT } from "@/lib/i18n/request";
import { studentShare } from "@/lib/reports/season/student-share";
import { dashboard } from "@/lib/review/dashboard";
import { Calendar } from "./dashboard/calendar";
import { ClassCollection } from "./dashboard/class-collection";
import { OfflineReview } from "./dashboard/offline-review";
import { Games, LastGameSection, DashboardSection, Sets, Topics } from "./dashboard/sections";
import { SettingsPanel, StudentSignOutButton } from "./dashboard/settings";
import { Today } from "./dashboard/today";
import { StudentSignIn } from "./parts/sign-in";
import { StudentPage } from "./parts/student-page";
import { ClassSwitcher, SchoolAccountSection } from "./school/own-account";
import { SchoolNews } from "./school/school-links";

export default async function DashboardPage({
  searchParams,
}: {
  searchParams: Promise<{ card?: unknown; school?: unknown }>;
}): Promise<ReactNode> {
  const [signIn, { card, school }] = [await currentStudentSignIn(), await searchParams];
  if (!signIn) return <StudentSignIn card={card} school={school} />;
  const { student } = signIn;
  const [t, board] = [await getT("review"), await dashboard(student)];
  const { learner, practice, daysInARow } = board;
  const isShared = await isSharedDevice();
  return (
    <StudentPage signIn={signIn}>
      {/* The key has it kept again whenever the page would differ. */}
      {isShared ? <ForgetKept /> : <OfflineReview key={`${board.done} ${learner.picturesOnly}`} />}
      <header className="flex flex-wrap-reverse items-center justify-between gap-x-2">
        <h1 className="min-w-0 text-2xl font-black wrap-anywhere">
          {t("hello", { name: `\u2068${student.name}\u2069` })}
        </h1>
        <StudentSignOutButton />
      </header>
      <Notice tone="note">{practice.isSimulated && t("simulated")}</Notice>
      <SchoolNews news={school} />
      <ClassSwitcher signIn={signIn} />
      <Today {...board} />
      <ButtonLink href="/join">
        <Users aria-hidden />
        {t("join")}
      </ButtonLink>
      <LastGameSection {...board} />
      <Sets {...board} />
      <ClassCollection share={await studentShare(student)} />
      <DashboardSection title={t("calendar.title")}>
        {daysInARow > 1 && (
          <p className="flex items-center gap-1 font-black text-team-0">
            <Flame aria-hidden className="fill-gold" />
            {t("calendar.inARow", { count: daysInARow })}
          </p>
        )}
        <Calendar today={board.today} days={practice.days} />
      </DashboardSection>
      <Topics {...board} />
      <Games {...board} />
      <SchoolAccountSection signIn={signIn} />
      <SettingsPanel timeZone={learner.timeZone} picturesOnly={learner.picturesOnly} isShared={isShared} />
    </StudentPage>
  );
}
