import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button-class";
import { providers } from "@/lib/auth/providers";
import { getT } from "@/lib/i18n/request";
import { publicUrl } from "@/lib/public-url";

/** They start at the public address, because that is where the provider sends the teacher back. */
export async function ProviderLinks({ next }: { next?: string }): Promise<ReactNode> {
  const t = await getT("home");
  const query = next ? `?next=${next}` : "";
  return providers().map(({ id, name }) => (
    <a key={id} href={`${publicUrl()}/api/session/${id}${query}`} className={buttonClass({})}>
      {t("signIn.with", { name })}
    </a>
  ));
}
