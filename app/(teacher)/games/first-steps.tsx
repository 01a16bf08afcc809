import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { getT } from "@/lib/i18n/request";

/** The three steps to a first game. The next one has the obvious button. */
export async function FirstSteps({
  hasSet,
  hasClass,
}: {
  hasSet: boolean;
  hasClass: boolean;
}): Promise<ReactNode> {
  const t = await getT("games");
  const steps = [
    { name: "words", href: "/sets/new", isDone: hasSet },
    { name: "class", href: "/classes/new", isDone: hasClass },
    { name: "play", href: "/games/new", isDone: false },
  ] as const;
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <ol className="grid gap-4 md:grid-cols-3">
      {steps.map((step, index) => (
        <li
          key={step.name}
          className={`card flex flex-col items-start gap-3 p-6 ${step === next ? "ring-2 ring-accent" : ""}`}
        >
          <span
            className={`grid size-11 place-items-center rounded-full text-xl font-black ${step.isDone ? "bg-good-wash text-good" : "bg-gold"}`}
          >
            {step.isDone ? <Check role="img" aria-label={t("first.done")} strokeWidth={3} /> : index + 1}
          </span>
          <h2 className="text-2xl font-black">{t(`first.${step.name}.title`)}</h2>
          <p className="grow text-ink-soft">{t(`first.${step.name}.detail`)}</p>
          <div className="flex flex-wrap gap-2">
            {(step.name !== "play" || step === next) && (
              <ButtonLink href={step.href} look={step === next ? "primary" : "secondary"}>
                {t(`first.${step.name}.action`)}
              </ButtonLink>
            )}
            {step.name === "class" && step === next && (
              <ButtonLink href="/games/new?class=none">{t("first.class.without")}</ButtonLink>
            )}
            {step.name === "words" && (
              <ButtonLink href="/sets/library">{t("first.words.library")}</ButtonLink>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
