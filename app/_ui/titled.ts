import type { TFunction } from "i18next";
import type { Metadata } from "next";
import type { Namespace } from "@/lib/i18n/namespaces";
import { getT } from "@/lib/i18n/request";

/** A page's `generateMetadata`, for its title in the visitor's language. */
export function titled<N extends Namespace>(
  namespace: N,
  title: (t: TFunction<N>) => string,
): () => Promise<Metadata> {
  return async () => ({ title: title(await getT(namespace)) });
}
