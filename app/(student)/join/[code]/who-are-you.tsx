import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import { NoticeBox } from "@/app/_ui/notice-box";
import type { JoinChoices } from "@/lib/games/seats/join-page";
import type { Locale } from "@/lib/i18n/locales";
import { getT, requestLocale } from "@/lib/i18n/request";
import { remembered } from "@/lib/remembered";
import type { PlainAnswer } from "../../plain-page";
import { BIG_BUTTON, CODE_BOX, joinPage, problemText } from "../join-parts";
import { Tiles } from "./tiles";

const FOLD = "rounded-xl py-3 font-extrabold text-accent";

/** By language, and then by number. Every phone of a large class would otherwise translate dozens of them. */
const tableNames = remembered(async (locale: Locale) => {
  const t = await getT("play", locale);
  return remembered((number: number) => t("table", { number: number + 1 }));
});

function JoinForm({ code, children }: { code: string; children: ReactNode }): ReactNode {
  return (
    <form method="post" action="/api/join" className="flex flex-col gap-3">
      <input type="hidden" name="code" value={code} />
      {children}
    </form>
  );
}

export async function offerRemote(code: string, problem: string | undefined): Promise<PlainAnswer> {
  const [t, locale] = [await getT("play"), await requestLocale()];
  const content = (
    <>
      <p className="text-lg">{t("remote.about")}</p>
      <NoticeBox tone="problem">{await problemText(problem, locale)}</NoticeBox>
      <JoinForm code={code}>
        <button name="remote" className={BIG_BUTTON}>
          {t("remote.use")}
        </button>
      </JoinForm>
      <a href={`/join/${encodeURIComponent(code)}`} className="link self-center py-2 text-lg">
        {t("remote.notTeacher")}
      </a>
    </>
  );
  return joinPage(locale, t("room.tab.remote"), content);
}

interface Asking {
  code: string;
  choices: JoinChoices;
  problem: string | undefined;
  typedName: string | undefined;
}

export async function whoAreYou({ code, choices, problem, typedName }: Asking): Promise<PlainAnswer> {
  const { locale, hasClass, isUnnamed, isLocked, players, tables } = choices;
  const [t, tableName] = [await getT("play", locale), await tableNames(locale)];
  const self = players.find(({ isSelf }) => isSelf);
  const isLockedOut = problem === "play:problem.locked";
  const content = (
    <>
      {isLocked && (
        <>
          <NoticeBox tone="note">{t("problem.locked")}</NoticeBox>
          <a href={`/join/${encodeURIComponent(code)}`} className="link self-start py-2">
            {t("join.tryAgain")}
          </a>
        </>
      )}
      {isLockedOut ? (
        <NoticeBox tone="problem">{typedName !== undefined && t("join.unknownName")}</NoticeBox>
      ) : (
        <NoticeBox tone="problem">{await problemText(problem, locale)}</NoticeBox>
      )}
      {self && (
        <JoinForm code={code}>
          <button className={BIG_BUTTON}>
            <Emoji emoji={self.animal} label="" /> {t("join.as", { name: self.name })}
          </button>
        </JoinForm>
      )}
      <NoticeBox tone="note">{isUnnamed && !problem && t("problem.unnamed")}</NoticeBox>
      {!isUnnamed && (!hasClass || isLocked) && (
        <JoinForm code={code}>
          <label htmlFor="name" className="text-lg font-bold">
            {t(isLocked ? "join.replace" : "join.name")}
          </label>
          <input
            id="name"
            name="name"
            required
            dir="auto"
            defaultValue={typedName}
            className="input text-2xl"
          />
          <button className={BIG_BUTTON}>{t("join.ask")}</button>
        </JoinForm>
      )}
      <JoinForm code={code}>
        <Tiles
          name="player"
          takenNote={t("join.taken")}
          tiles={players.map(({ player, name, animal, isTaken }) => ({
            value: player,
            picture: animal,
            label: name,
            isTaken,
          }))}
        />
      </JoinForm>
      {tables.length > 0 && (
        <details open={isUnnamed}>
          <summary className={FOLD}>{t("join.shared")}</summary>
          <JoinForm code={code}>
            <Tiles
              name="table"
              takenNote={t("join.taken")}
              tiles={tables.map(({ number, isTaken }) => ({
                value: number,
                picture: "🎩",
                label: tables.length > 1 ? tableName(number) : t("join.passedRound"),
                isTaken,
              }))}
            />
          </JoinForm>
        </details>
      )}
      {hasClass && !self && (
        <details open={problem === "play:problem.wrongCard"}>
          <summary className={FOLD}>{t("join.haveCard")}</summary>
          <JoinForm code={code}>
            <input
              {...CODE_BOX}
              name="card"
              aria-label={t("join.card")}
              className="input text-center text-xl font-black uppercase"
            />
            <button className={BIG_BUTTON}>{t("join.go")}</button>
          </JoinForm>
        </details>
      )}
    </>
  );
  return joinPage(locale, t(isLocked || isUnnamed ? "join.title" : "join.who"), content);
}
