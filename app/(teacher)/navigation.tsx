"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

const AREAS = ["games", "sets", "classes", "reports", "settings"] as const;

export function Navigation(): ReactNode {
  const { t } = useTranslation("common");
  const current = useSelectedLayoutSegment();
  return (
    <nav className="flex flex-wrap gap-1 max-md:order-last max-md:w-full">
      {AREAS.map((area) => (
        <Link
          key={area}
          href={`/${area}`}
          aria-current={area === current ? "page" : undefined}
          className="rounded-xl px-4 py-2 font-extrabold text-ink-soft hover:bg-paper-deep aria-[current]:bg-accent-wash aria-[current]:text-accent-deep"
        >
          {t(`area.${area}`)}
        </Link>
      ))}
    </nav>
  );
}
