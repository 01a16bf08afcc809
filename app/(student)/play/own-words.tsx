import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TapRow, tapClass } from "@/app/_play/phone/tap";
import { useGame } from "@/app/_play/shared/game-context";
import { Field } from "@/app/_ui/field";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { WordText } from "@/app/_ui/word-text";
import { api } from "@/lib/client/api";
import type { OwnSeat } from "@/lib/engine/protocol/frame";

export function OwnWords({ words }: Pick<OwnSeat, "words">): ReactNode {
  const { t } = useTranslation("play");
  const { gameId, language } = useGame().info;
  const action = useAction();
  const [term, setTerm] = useState("");
  const offer = async (): Promise<void> => {
    await api("POST", `/api/play/games/${gameId}/words`, { term });
    setTerm((typed) => (typed === term ? "" : typed));
  };
  return (
    <form
      className="flex flex-col gap-3"
      onChange={action.dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        action.run(offer);
      }}
    >
      <h2 className="text-2xl font-black">{t("words.title")}</h2>
      <Field label={t("words.label")} hint={t("words.hint")}>
        {(control) => (
          <input
            {...control}
            required
            dir="auto"
            lang={language}
            autoComplete="off"
            autoCapitalize="none"
            className="input text-xl select-text"
            value={term}
            onChange={({ target }) => setTerm(target.value)}
          />
        )}
      </Field>
      <Notice tone="problem">{action.problem}</Notice>
      <TapRow>
        <button disabled={action.isBusy} className={tapClass("main")}>
          {t("words.offer")}
        </button>
      </TapRow>
      <ul className="flex flex-col gap-1.5">
        {words.map(({ id, term: offered, verdict }) => (
          <li key={id} className="card flex items-center justify-between gap-3 px-3 py-2">
            <WordText language={language} className="min-w-0 text-lg font-black wrap-anywhere">
              {offered}
            </WordText>{" "}
            <span
              className={`shrink-0 text-sm font-bold ${verdict === "accepted" ? "text-good" : "text-ink-soft"}`}
            >
              {t(`words.verdict.${verdict}`)}
            </span>
          </li>
        ))}
      </ul>
    </form>
  );
}
