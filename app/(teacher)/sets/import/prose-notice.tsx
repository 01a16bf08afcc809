import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "@/app/_ui/button";
import type { List } from "@/app/_ui/list-preview/use-list";
import { Notice } from "@/app/_ui/notice";
import { handText } from "../handed-text";

/** Leads to the page for texts, if the source is an article and no list. */
export function ProseNotice({ list: { layout, input } }: { list: List }): ReactNode {
  const { t } = useTranslation("import");
  if (!layout?.rows.some(({ aside }) => aside === "prose")) return null;
  return (
    <Notice tone="note">
      <p className="mb-2">{t("prose.detail")}</p>
      <ButtonLink href="/sets/from-text" look="primary" onClick={() => handText(input)}>
        {t("prose.pick")}
      </ButtonLink>
    </Notice>
  );
}
