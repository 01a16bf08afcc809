import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "@/app/_play/shared/table-context";
import { Dialog } from "@/app/_ui/dialog";
import { formatOf } from "@/lib/engine/format-of";
import { GuessingRules } from "../guessing/guessing-rules";

export function RulesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(["rules", "screen"]);
  const { format, turn } = useTable().view;
  const parts = (["counts", "foul", "allowed"] as const).map((part) =>
    t(`referee.${part}`, { returnObjects: true }),
  );
  return (
    <Dialog title={t(`format.${format}.name`)} onClose={onClose} isWide>
      <p className="text-lg leading-snug">
        {t(`format.${format}.how`)} {turn && t(`mode.${turn.mode}.rule`)}
      </p>
      {formatOf({ format }).hasPrivateAnswers ? (
        <GuessingRules />
      ) : (
        <section className="rounded-xl bg-paper-deep p-4 leading-snug">
          <h3 className="text-xl font-black">{t("referee.title")}</h3>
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
        </section>
      )}
      <p className="text-ink-soft">{t("screen:clicker")}</p>
    </Dialog>
  );
}
