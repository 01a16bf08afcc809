"use client";

import { FileUp, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Hat } from "@/app/_ui/hat";
import { Link } from "@/app/_ui/link";
import type { ImportCounts } from "@/lib/sets/import-plan";
import type { ImportResult } from "@/lib/sets/import-words";

const COUNTS = ["added", "updated", "unchanged"] as const;

function Counts({ counts }: { counts: ImportCounts }): ReactNode {
  const { t } = useTranslation("import");
  return (
    <ul className="flex flex-wrap gap-x-4 text-ink-soft">
      {COUNTS.filter((kind) => counts[kind] > 0).map((kind) => (
        <li key={kind}>{t(`done.${kind}`, { count: counts[kind] })}</li>
      ))}
    </ul>
  );
}

export function ImportSummary({ result, onAgain }: { result: ImportResult; onAgain: () => void }): ReactNode {
  const { t } = useTranslation("import");
  const isOne = result.sets.length === 1;
  return (
    <section className="card mx-auto flex max-w-2xl flex-col items-center gap-4 p-6">
      <Hat className="size-24" />
      <h2 className="text-2xl font-black">{t("done.title")}</h2>
      <ul className="w-full divide-y divide-line">
        {result.sets.map(({ id, title, ...counts }, index) => (
          <li key={id} className="flex items-center justify-between gap-4 py-3">
            <div className="min-w-0">
              <Link href={`/sets/${id}`} className="link text-lg wrap-anywhere">
                <bdi>{title}</bdi>
              </Link>
              <Counts counts={counts} />
            </div>
            <ButtonLink
              href={`/games/new?set=${id}`}
              look="primary"
              size={isOne ? "large" : "normal"}
              aria-label={t("done.playSet", { title })}
              ref={(link) => void (index === 0 && link?.focus())}
            >
              <Play aria-hidden className="fill-white" />
              {t("done.play")}
            </ButtonLink>
          </li>
        ))}
      </ul>
      <Button onClick={onAgain}>
        <FileUp aria-hidden />
        {t("done.again")}
      </Button>
    </section>
  );
}
