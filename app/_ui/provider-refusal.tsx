import type { ReactNode } from "react";
import { PROVIDER_REFUSALS } from "@/lib/auth/identities";
import { getT } from "@/lib/i18n/request";
import { Notice } from "./notice";

/**
 * Says why signing in with a provider failed. `error` comes from the query, and is this app's code or next-auth's.
 */
export async function ProviderRefusalNotice({ error }: { error: unknown }): Promise<ReactNode> {
  if (!error) return null;
  const t = await getT("home");
  const refusal = PROVIDER_REFUSALS.find((known) => known === error) ?? "providerFailed";
  return <Notice tone="problem">{t(`problem.${refusal}`)}</Notice>;
}
