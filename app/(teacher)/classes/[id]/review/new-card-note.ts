import { studentProviders } from "@/lib/auth/school/openid";
import { getT } from "@/lib/i18n/request";

/** A school with no provider is not told about school accounts. */
export async function newCardNote(): Promise<string | undefined> {
  const t = await getT("homework");
  return studentProviders().length > 0 ? t("account.newCard") : undefined;
}
