import { CalendarClock, Check, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { dayFormat } from "@/app/_ui/dates";
import { Link } from "@/app/_ui/link";
import { getT } from "@/lib/i18n/request";
import type { Dashboard } from "@/lib/review/dashboard";
import { dayOf } from "@/lib/review/days";
import { ProgressBar } from "../parts/progress-bar";
import { SmallSlip } from "../parts/word";

const UNFOLDED = 4;

export function DashboardSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="card flex flex-col gap-3 p-4">
      <h2 className="text-xl font-black">{title}</h2>
      {children}
    </section>
  );
}

/** By the end of a year each list is long. */
async function Folded({ children }: { children: ReactNode[] }): Promise<ReactNode> {
  const t = await getT("review");
  const list = (items: ReactNode[]): ReactNode => <ul className="flex flex-col gap-3">{items}</ul>;
  return (
    <>
      {list(children.slice(0, UNFOLDED))}
      {children.length > UNFOLDED && (
        <details>
          <summary className="py-2 font-bold">{t("showAll")}</summary>
          {list(children.slice(UNFOLDED))}
        </details>
      )}
    </>
  );
}

export async function LastGameSection({ lastGame }: Dashboard): Promise<ReactNode> {
  if (!lastGame) return null;
  const t = await getT("review");
  return (
    <DashboardSection title={t("lastGame.title")}>
      <p className="text-ink-soft">
        {t(lastGame.words.length > 0 ? "lastGame.tricky" : "lastGame.allGuessed")}
      </p>
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {lastGame.words.map((word) => (
          <SmallSlip key={word.id} word={word}>
            {word.isDone && (
              <Check role="img" aria-label={t("lastGame.practised")} className="size-4 shrink-0 text-good" />
            )}
          </SmallSlip>
        ))}
      </ul>
      <ButtonLink href={`/review/round?game=${lastGame.id}`}>{t("lastGame.practise")}</ButtonLink>
    </DashboardSection>
  );
}

export async function Sets({ sets, today }: Dashboard): Promise<ReactNode> {
  if (sets.length === 0) return null;
  const [t, format] = [await getT("review"), await dayFormat()];
  return (
    <DashboardSection title={t("sets.title")}>
      <Folded>
        {sets.map(({ id, title, dueOn, progress }) => (
          <li key={id} className="relative flex flex-col gap-1">
            <Link
              href={`/review/sets/${id}`}
              className="flex items-center justify-between gap-2 text-lg font-black after:absolute after:inset-0"
            >
              <bdi className="min-w-0 wrap-anywhere">{title}</bdi>
              <ChevronRight aria-hidden className="shrink-0 text-accent rtl:-scale-x-100" />
            </Link>
            {dueOn !== null && (dueOn >= today || progress.new > 0) && (
              <p
                className={`flex items-center gap-1 text-sm font-bold ${dueOn <= today ? "text-bad" : "text-accent"}`}
              >
                <CalendarClock aria-hidden className="size-4" />
                {t(dueOn < today ? "sets.wasDue" : dueOn === today ? "sets.dueToday" : "sets.due", {
                  date: format(dueOn),
                })}
              </p>
            )}
            <ProgressBar progress={progress} />
          </li>
        ))}
      </Folded>
    </DashboardSection>
  );
}

export async function Topics({ topics }: Dashboard): Promise<ReactNode> {
  if (topics.length === 0) return null;
  const t = await getT("review");
  return (
    <DashboardSection title={t("topics")}>
      <Folded>
        {topics.map(({ topic, progress }) => (
          <li key={topic}>
            <bdi className="font-bold wrap-anywhere">{topic}</bdi>
            <ProgressBar progress={progress} />
          </li>
        ))}
      </Folded>
    </DashboardSection>
  );
}

export async function Games({ games, learner }: Dashboard): Promise<ReactNode> {
  if (games.length === 0) return null;
  const [t, rules, format] = [await getT("review"), await getT("rules"), await dayFormat()];
  const rows = games.map(({ id, title, at, guessed, explained, ...game }) => (
    <li key={id} className="border-t border-line pt-2">
      <bdi className="font-bold wrap-anywhere">{title}</bdi>
      <p className="text-sm text-ink-soft">
        {format(dayOf(at, learner.timeZone))} · {rules(`format.${game.format}.name`)}
      </p>
      <p className="flex flex-wrap gap-1.5 text-sm font-bold *:mt-1 *:rounded-full *:px-2.5">
        {guessed > 0 && (
          <span className="bg-good-wash text-good">{t("games.guessed", { number: guessed })}</span>
        )}
        {explained > 0 && (
          <span className="bg-accent-wash text-accent">{t("games.explained", { number: explained })}</span>
        )}
      </p>
    </li>
  ));
  return (
    <DashboardSection title={t("games.title")}>
      <Folded>{rows}</Folded>
    </DashboardSection>
  );
}
