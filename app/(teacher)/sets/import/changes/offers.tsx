"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ListLanguages } from "@/lib/import/sheet";
import { overlay } from "@/lib/sets/match";
import type { Comparison } from "@/lib/sets/reimport/compare";
import { ShortList } from "./short-list";
import { WordChange } from "./word-text";

interface Props {
  comparison: Comparison;
  languages: ListLanguages;
  onAnswer: (key: string, isTaken: boolean) => void;
}

/** The likely matches, each with a box that takes or refuses it. */
export function Offers({ comparison: { setOffers, wordOffers }, languages, onAnswer }: Props): ReactNode {
  const { t } = useTranslation("import");
  if (setOffers.length + wordOffers.length === 0) return null;
  const choice = ({ key, isTaken }: { key: string; isTaken: boolean }, label: ReactNode): ReactNode => (
    <label className="flex min-h-9 items-center gap-3">
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={isTaken}
        onChange={({ target }) => onAnswer(key, target.checked)}
      />
      <span className="min-w-0">{label}</span>
    </label>
  );
  return (
    <div className="flex flex-col gap-1 rounded-xl bg-gold-wash px-4 py-3">
      <h3 className="font-extrabold">{t("changes.likely")}</h3>
      {setOffers.length > 0 && (
        <ShortList items={setOffers}>
          {(offer) =>
            choice(
              offer,
              t("changes.likeSet", {
                title: offer.set.title,
                other: offer.group.title,
                shared: offer.shared,
              }),
            )
          }
        </ShortList>
      )}
      {wordOffers.length > 0 && (
        <>
          <p className="text-sm">{t("changes.likelyHint")}</p>
          <ShortList items={wordOffers}>
            {(offer) => {
              const { entry, set } = offer.left;
              return choice(
                offer,
                <>
                  <WordChange before={entry} after={overlay(entry, offer.word.draft)} languages={languages} />{" "}
                  {set !== offer.word.set && t("changes.move", { from: set.title, to: offer.title })}
                </>,
              );
            }}
          </ShortList>
        </>
      )}
    </div>
  );
}
