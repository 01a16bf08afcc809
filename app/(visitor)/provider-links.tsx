import type { ReactNode } from "react";
import { providers } from "@/lib/auth/providers";
import { withReturnPath } from "@/lib/auth/return-path";
import { publicUrl } from "@/lib/public-url";
import { ProviderLink } from "./provider-link";

/** They start at the public address, because that is where the provider sends the teacher back. */
export function ProviderLinks({ next }: { next?: string }): ReactNode {
  return providers().map(({ id, name }) => (
    <ProviderLink key={id} name={name} href={withReturnPath(`${publicUrl()}/api/session/${id}`, next)} />
  ));
}
