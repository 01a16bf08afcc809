import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import type { JoinChoices } from "@/lib/games/seats/join-page";
import type { Locale } from "@/lib/i18n/locales";
import { getT, requestLocale } from "@/lib/i18n/request";
import { remembered } from "@/lib/remembered";
import type { JoinScreen } from "../join-page";
import { CODE_BOX, Message, problemText } from "../join-parts";
import { Tiles } from "./tiles";

/** By language, and then by number. Every phone of a large class would otherwise translate dozens of them. */
const tableNames = remembered(async (locale: Locale) => {
  const t = await getT("play", locale);
  return remembered((number: number) => t("table", { number: number + 1 }));
});

function JoinForm({ code, children }: { code: string; children: ReactNode }): ReactNode {
  return (
    <form method="post" action="/api/join">
      <input type="hidden" name="code" value={code} />
      {children}
    </form>
  );
}

export async function offerRemote(code: string, problem: string | undefined): Promise<JoinScreen> {
  const [t, locale] = [await getT("play"), await requestLocale()];
  const content = (
    <>
      <p className="lead">{t("remote.about")}</p>
      <Message tone="problem">{await problemText(problem, locale)}</Message>
      <JoinForm code={code}>
        <button name="remote" className="big">
          {t("remote.use")}
        </button>
      </JoinForm>
      <a href={`/join/${encodeURIComponent(code)}`} className="lead">
        {t("remote.notTeacher")}
      </a>
    </>
  );
  return { locale, heading: t("room.tab.remote"), content };
}

interface Asking {
  code: string;
  choices: JoinChoices;
  problem: string | undefined;
  typedName: string | undefined;
}

export async function whoAreYou({ code, choices, problem, typedName }: Asking): Promise<JoinScreen> {
  const { locale, hasClass, isUnnamed, isLocked, players, tables } = choices;
  const [t, tableName] = [await getT("play", locale), await tableNames(locale)];
  const self = players.find(({ isSelf }) => isSelf);
  const isLockedOut = problem === "play:problem.locked";
  const content = (
    <>
      {isLocked && (
        <>
          <Message tone="note">{t("problem.locked")}</Message>
          <a href={`/join/${encodeURIComponent(code)}`}>{t("join.tryAgain")}</a>
        </>
      )}
      {isLockedOut ? (
        <Message tone="problem">{typedName !== undefined && t("join.unknownName")}</Message>
      ) : (
        <Message tone="problem">{await problemText(problem, locale)}</Message>
      )}
      {self && (
        <JoinForm code={code}>
          <button className="big">
            <Emoji emoji={self.animal} label="" /> {t("join.as", { name: self.name })}
          </button>
        </JoinForm>
      )}
      <Message tone="note">{isUnnamed && !problem && t("problem.unnamed")}</Message>
      {!isUnnamed && (!hasClass || isLocked) && (
        <JoinForm code={code}>
          <label htmlFor="name">{t(isLocked ? "join.replace" : "join.name")}</label>
          <input id="name" name="name" required dir="auto" defaultValue={typedName} />
          <button className="big">{t("join.ask")}</button>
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
          <summary>{t("join.shared")}</summary>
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
          <summary>{t("join.haveCard")}</summary>
          <JoinForm code={code}>
            <input {...CODE_BOX} name="card" aria-label={t("join.card")} className="card-code" />
            <button className="big">{t("join.go")}</button>
          </JoinForm>
        </details>
      )}
    </>
  );
  return { locale, heading: t(isLocked || isUnnamed ? "join.title" : "join.who"), content };
}
