"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { EmptyState } from "@/app/_ui/page-parts";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { LinkOffer } from "@/lib/lti/teacher-links";

interface Props {
  pass: string;
  offer: LinkOffer;
  account: string;
}

export function LinkForm({ pass, offer, account }: Props): ReactNode {
  const { t } = useTranslation("lms");
  const action = useAction();
  const [isLinked, setIsLinked] = useState(false);
  const link = async (): Promise<void> => {
    await api("POST", "/api/lms/link", { pass });
    setIsLinked(true);
  };
  if (isLinked) return <EmptyState isPage title={t("link.isLinked")} detail={t("link.goBack")} />;
  const sides = [
    [offer.platform, [offer.name, offer.course].filter(Boolean).join(" · ")],
    [t("link.account"), account],
  ];
  return (
    <EmptyState isPage title={t("link.title")} detail={t("link.warning")}>
      <Form action={action} onSubmit={link} className="flex flex-col items-center gap-4">
        <dl className="grid gap-3 sm:grid-cols-2">
          {sides.map(([place, person], index) => (
            <div key={index} className="rounded-xl bg-paper-deep px-4 py-3 wrap-anywhere">
              <dt dir="auto" className="text-sm text-ink-soft">
                {place}
              </dt>
              <dd dir="auto" className="font-bold">
                {person}
              </dd>
            </div>
          ))}
        </dl>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action} size="large">
          {t("link.confirm")}
        </SubmitButton>
      </Form>
    </EmptyState>
  );
}
