import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { getT } from "@/lib/i18n/request";
import type { Dashboard } from "@/lib/review/dashboard";
import { GoalRing } from "../parts/goal-ring";

const KINDS = ["missed", "due", "new"] as const;

export async function Today({ toDo, done, hasWords, learner }: Dashboard): Promise<ReactNode> {
  const t = await getT("review");
  const count = toDo.missed + toDo.due + toDo.new;
  const state = !hasWords ? "empty" : count === 0 ? "done" : undefined;
  return (
    <section className="flex flex-col gap-4 rounded-3xl bg-accent p-5 text-white shadow-card">
      <div className="flex items-center gap-4">
        <GoalRing done={done} goal={done + count} className="size-28" />
        <div className="min-w-0">
          <h2 className="text-2xl leading-tight font-black">
            {state ? t(`today.${state}`) : t("today.title", { count })}
          </h2>
          {state ? (
            <p className="mt-1">
              {t(state === "empty" && learner.picturesOnly ? "today.noPictures" : `today.${state}Detail`)}
            </p>
          ) : (
            <ul className="mt-1">
              {KINDS.filter((kind) => toDo[kind] > 0).map((kind) => (
                <li key={kind}>{t(`today.kind.${kind}`, { number: toDo[kind] })}</li>
              ))}
            </ul>
          )}
        </div>
      </div>
      {done + count > 0 && (
        <p className="rounded-2xl bg-accent-deep px-3 py-1.5 text-center font-black">
          {t("today.goal", { done, goal: done + count })}
        </p>
      )}
      {hasWords && (
        <Link
          href="/review/round"
          className="flex min-h-14 items-center justify-center gap-2 rounded-2xl bg-gold px-4 text-xl font-black text-ink shadow-[0_4px_0_var(--color-accent-deep)] outline-white active:translate-y-0.5"
        >
          <Play aria-hidden className="shrink-0 fill-ink rtl:-scale-x-100" />
          {t(state ? "today.more" : "today.start")}
        </Link>
      )}
    </section>
  );
}
