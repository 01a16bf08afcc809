import { FileUp, Library, TextSelect } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { getT } from "@/lib/i18n/request";

/** The ways to a set that need no typing. */
export async function OtherSources(): Promise<ReactNode> {
  const t = await getT("sets");
  return (
    <>
      <ButtonLink href="/sets/import">
        <FileUp aria-hidden />
        {t("list.import")}
      </ButtonLink>
      <ButtonLink href="/sets/from-text">
        <TextSelect aria-hidden />
        {(await getT("text"))("title")}
      </ButtonLink>
      <ButtonLink href="/sets/library">
        <Library aria-hidden />
        {t("list.library")}
      </ButtonLink>
    </>
  );
}
