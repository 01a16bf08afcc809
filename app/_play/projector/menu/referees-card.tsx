import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** The tournament rules for judging an explanation, folded away until someone asks. */
export function RefereesCard(): ReactNode {
  const { t } = useTranslation("rules");
  const parts = (["counts", "foul", "allowed"] as const).map((part) =>
    t(`referee.${part}`, { returnObjects: true }),
  );
  return (
    <details className="rounded-xl bg-paper-deep px-4 py-2 leading-snug">
      <summary>
        <h3 className="inline text-xl font-black">{t("referee.title")}</h3>
      </summary>
      <div className="my-2 grid gap-4 sm:grid-cols-[2fr_4fr_3fr]">
        {parts.map(({ title, ...lines }) => (
          <div key={title}>
            <h4 className="font-black">{title}</h4>
            <ul className="list-disc ps-5">
              {Object.values(lines).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p>
        {t("referee.signals")} {t("referee.rest")}
      </p>
    </details>
  );
}
