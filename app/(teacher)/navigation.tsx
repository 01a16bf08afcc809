"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "@/app/_ui/link";

const AREAS = ["games", "sets", "classes", "reports", "department", "settings"] as const;

export function Navigation({ isInDepartment }: { isInDepartment: boolean }): ReactNode {
  const { t } = useTranslation("common");
  const current = useSelectedLayoutSegment();
  return (
    <nav className="flex flex-wrap max-md:order-last max-md:basis-full max-sm:-mx-4 max-sm:basis-[calc(100%+2rem)] max-sm:text-[13px] sm:gap-1">
      {AREAS.filter((area) => isInDepartment || area !== "department").map((area) => (
        <Link
          key={area}
          href={`/${area}`}
          aria-current={area === current ? "page" : undefined}
          className={`grid min-h-9 place-items-center rounded-xl px-1 text-center font-extrabold text-ink-soft hover:bg-paper-deep aria-[current]:bg-accent-wash aria-[current]:text-accent-deep max-sm:grow max-sm:leading-tight sm:px-4 sm:py-2 ${isInDepartment ? "max-sm:basis-1/3" : "max-sm:basis-0"}`}
        >
          {t(`area.${area}`)}
        </Link>
      ))}
    </nav>
  );
}
