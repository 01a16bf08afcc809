import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "../button-link";
import { Notice } from "../notice";
import { handText } from "./handed-text";
import type { List } from "./use-list";

/** Leads to the page for texts, if the source is an article and no list. */
export function ProseNotice({ list: { layout, input, purpose } }: { list: List }): ReactNode {
  const { t } = useTranslation("import");
  if (purpose !== "words" || !layout?.rows.some(({ aside }) => aside === "prose")) return null;
  return (
    <Notice tone="note">
      <p className="mb-2">{t("prose.detail")}</p>
      <ButtonLink href="/sets/from-text" look="primary" onClick={() => handText(input)}>
        {t("prose.pick")}
      </ButtonLink>
    </Notice>
  );
}
