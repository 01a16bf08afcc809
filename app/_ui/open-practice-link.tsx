"use client";

import { ExternalLink } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import { shareLinks } from "@/lib/review/share-links";
import { Button } from "./button";
import { buttonClass } from "./button-class";
import { CopyBox } from "./copy-box";
import { Notice } from "./notice";
import { useAction } from "./use-action";
import { useAnswer } from "./use-answer";

const SERVICES = { classroom: "Google Classroom", teams: "Microsoft Teams" };

/** The part of a dialog that makes, shows and withdraws a set's open practice link. */
export function OpenPracticeLink({ setId, title }: { setId: string; title: string }): ReactNode {
  const { t } = useTranslation("sets");
  const [action, headingId] = [useAction(), useId()];
  const stored = useAnswer(setId, () => api("GET", `/api/review/sets/${setId}/link`));
  const [changed, setChanged] = useState<{ url: string | null }>();
  const url = (changed ?? stored.value)?.url;
  const toggle = (): void =>
    action.run(async () => {
      if (url) {
        await api("DELETE", `/api/review/sets/${setId}/link`);
        setChanged({ url: null });
      } else setChanged(await api("PUT", `/api/review/sets/${setId}/link`));
    });
  return (
    <section aria-labelledby={headingId} className="flex flex-col gap-3 border-t border-line pt-4">
      <h3 id={headingId} className="text-lg font-black">
        {t("practiceLink.title")}
      </h3>
      <p>{t("practiceLink.detail")}</p>
      {url && (
        <>
          <CopyBox label={t("practiceLink.link")} rows={2} text={url} />
          <div className="flex flex-wrap gap-2">
            {(["classroom", "teams"] as const).map((service) => (
              <a
                key={service}
                href={shareLinks(url, title)[service]}
                target="_blank"
                rel="noreferrer"
                className={buttonClass({})}
              >
                <ExternalLink aria-hidden />
                {SERVICES[service]}
              </a>
            ))}
          </div>
        </>
      )}
      <Notice tone="done">{changed?.url === null && t("practiceLink.withdrawn")}</Notice>
      <Notice tone="problem">{action.problem ?? (changed ? undefined : stored.problem)}</Notice>
      <Button disabled={stored.isAwaited} aria-busy={action.isBusy} onClick={toggle}>
        {t(url ? "practiceLink.withdraw" : "practiceLink.make")}
      </Button>
    </section>
  );
}
