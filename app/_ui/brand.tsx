import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { Hat } from "./hat";
import { Link } from "./link";

interface Props {
  href: string;
  /** A phone shows only the hat, to leave room for the controls beside it. */
  isCompact?: boolean;
}

export async function Brand({ href, isCompact = false }: Props): Promise<ReactNode> {
  const t = await getT("common");
  return (
    <Link href={href} className="flex items-center gap-2 rounded-lg text-xl font-black">
      <Hat className="size-10" />
      <span className={isCompact ? "max-sm:sr-only" : ""}>{t("appName")}</span>
    </Link>
  );
}
