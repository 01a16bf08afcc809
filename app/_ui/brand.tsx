import Link from "next/link";
import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { Hat } from "./hat";

export async function Brand({ href }: { href: string }): Promise<ReactNode> {
  const t = await getT("common");
  return (
    <Link href={href} className="flex items-center gap-2 rounded-lg text-xl font-black">
      <Hat className="size-10" />
      {t("appName")}
    </Link>
  );
}
