import type { TFunction } from "i18next";
import type { Author } from "@/lib/access/shared-sets";

export function authorText(t: TFunction<["shelf", "sets"]>, { name, isSelf }: Author): string {
  if (isSelf) return t("author.self");
  return name ? t("author.named", { name }) : t("author.former");
}
