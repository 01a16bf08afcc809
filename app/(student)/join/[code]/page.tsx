import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { currentOrigin } from "@/lib/auth/origin";
import { currentStudent } from "@/lib/auth/student-session";
import { currentDevice } from "@/lib/games/seats/device-session";
import { gameOfCode } from "@/lib/games/seats/join-codes";
import { joinChoices, standingProblem } from "@/lib/games/seats/join-page";
import { getT, requestLocale } from "@/lib/i18n/request";
import { isProblem } from "@/lib/problem";
import { BIG_BUTTON, CodeForm, JoinFrame, JoinProblem } from "../join-parts";
import { JoinForm, WhoAreYou } from "./who-are-you";

export const generateMetadata = titled("play", (t) => t("join.title"));

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<{ problem?: string; remote?: string; name?: string }>;
}

export default async function JoinGamePage({ params, searchParams }: Props): Promise<ReactNode> {
  const code = decodeURIComponent((await params).code);
  const { problem, remote, name } = await searchParams;
  const [t, locale] = [await getT("play"), await requestLocale()];
  const found = await gameOfCode(await currentOrigin(), code).catch((error: unknown) => {
    if (isProblem(error)) return error;
    throw error;
  });
  if (typeof found !== "string") {
    return (
      <JoinFrame locale={locale} title={t("join.title")}>
        <CodeForm typed={code} problem={found?.code ?? "play:problem.wrongCode"} />
      </JoinFrame>
    );
  }
  if (remote !== undefined) {
    return (
      <JoinFrame locale={locale} title={t("room.tab.remote")}>
        <p className="text-lg">{t("remote.about")}</p>
        <JoinProblem code={problem} />
        <JoinForm code={code}>
          <button name="remote" className={BIG_BUTTON}>
            {t("remote.use")}
          </button>
        </JoinForm>
        <a href={`/join/${encodeURIComponent(code)}`} className="link self-center py-2 text-lg">
          {t("remote.notTeacher")}
        </a>
      </JoinFrame>
    );
  }
  const choices = await joinChoices(await currentDevice(), await currentStudent(), found);
  const standing = standingProblem(problem, choices);
  if (choices.ownSeat && !standing) redirect(`/${choices.ownSeat === "remote" ? "remote" : "play"}/${found}`);
  return <WhoAreYou code={code} choices={choices} problem={standing} typedName={name} />;
}
