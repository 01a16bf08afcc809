"use client";

import { House, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Hat } from "@/app/_ui/hat";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

interface Props {
  set: { id: string; title: string };
  classes: { id: string; name: string }[];
}

export function Saved({ set, classes }: Props): ReactNode {
  const { t } = useTranslation(["text", "import"]);
  const router = useRouter();
  const action = useAction();
  const assign = async (classId: string): Promise<void> => {
    await api("PUT", `/api/review/classes/${classId}/sets/${set.id}`, { dueOn: null });
    router.push(`/classes/${classId}/review`);
  };
  return (
    <section className="card mx-auto flex max-w-2xl flex-col items-center gap-4 p-6">
      <Hat className="size-24" />
      <h2 className="text-2xl font-black">{t("import:done.title")}</h2>
      <Link href={`/sets/${set.id}`} className="link text-lg wrap-anywhere">
        <bdi>{set.title}</bdi>
      </Link>
      <ButtonLink href={`/games/new?set=${set.id}`} look="primary" size="large">
        <Play aria-hidden className="fill-white" />
        {t("import:done.play")}
      </ButtonLink>
      <div className="flex flex-wrap justify-center gap-3 wrap-anywhere">
        {classes.map(({ id, name }) => (
          <Button key={id} disabled={action.isBusy} onClick={() => action.run(() => assign(id))}>
            <House aria-hidden />
            {t("saved.homework", { name: `\u2068${name}\u2069` })}
          </Button>
        ))}
        {classes.length === 0 && <ButtonLink href="/classes">{t("saved.noClass")}</ButtonLink>}
      </div>
      <Notice tone="problem">{action.problem}</Notice>
    </section>
  );
}
