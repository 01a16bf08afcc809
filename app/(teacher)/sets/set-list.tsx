"use client";

import { Archive, Combine } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { Notice } from "@/app/_ui/notice";
import { toggled } from "@/app/_ui/toggled";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { SetSummary } from "@/lib/sets/sets";
import { NO_FILTER, SetFilters, passes } from "./set-filters";
import { SetRow, type Step } from "./set-row";
import { ShareDialog } from "./share-dialog";
import { TitleDialog } from "./title-dialog";

interface Props {
  sets: SetSummary[];
  /** Names by tag. */
  languages: Record<string, string>;
  publicUrl: string | undefined;
}

export function SetList({ sets, languages, publicUrl }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const [filter, setFilter] = useState(NO_FILTER);
  const [wantsArchive, setWantsArchive] = useState(false);
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [open, setOpen] = useState<{ step: Step | "merge"; set: SetSummary }>();
  const [done, setDone] = useState<{ step: "archive" | "restore" | "delete"; set: SetSummary }>();

  const archived = sets.filter(({ archivedAt }) => archivedAt);
  const showsArchive = wantsArchive && archived.length > 0;
  const shelf = showsArchive ? archived : sets.filter(({ archivedAt }) => !archivedAt);
  const shown = shelf.filter((set) => passes(set, filter, languages));
  const chosen = chosenIds.flatMap((id) => shelf.find((set) => set.id === id) ?? []);
  const stillShared = archived.find(({ id, shareToken }) => id === done?.set.id && shareToken);
  const close = (): void => setOpen(undefined);

  const take = (step: Step, set: SetSummary): void => {
    setDone(undefined);
    if (step !== "archive" && step !== "restore") return setOpen({ step, set });
    action.run(async () => {
      await api(step === "archive" ? "PUT" : "DELETE", `/api/sets/${set.id}/archive`);
      setWantsArchive(showsArchive && archived.length > 1);
      setDone({ step, set });
      router.refresh();
    });
  };
  const stopSharing = ({ id }: SetSummary): void =>
    action.run(async () => {
      await api("DELETE", `/api/sets/${id}/share`);
      router.refresh();
    });

  return (
    <div className="flex flex-col gap-4">
      <SetFilters sets={sets} languages={languages} filter={filter} onChange={setFilter} />
      <div className="flex min-h-9 flex-wrap items-center gap-3">
        <p role="status" className="me-auto font-bold text-ink-soft">
          {t(showsArchive ? "list.archivedCount" : "list.count", { count: shown.length })}
        </p>
        {shelf.length > 1 && chosen.length < 2 && (
          <p className="text-sm text-ink-soft">{t("list.chooseMore")}</p>
        )}
        {chosen.length > 1 && (
          <Button
            size="small"
            look="primary"
            onClick={() => chosen[0] && setOpen({ step: "merge", set: chosen[0] })}
          >
            <Combine aria-hidden />
            {t("merge.title", { count: chosen.length })}
          </Button>
        )}
        {archived.length > 0 && (
          <Button size="small" onClick={() => setWantsArchive(!showsArchive)}>
            <Archive aria-hidden />
            {showsArchive ? t("list.hideArchive") : t("list.showArchive", { total: archived.length })}
          </Button>
        )}
      </div>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{done && t(`list.done.${done.step}`, { title: done.set.title })}</Notice>
      {stillShared && (
        <Notice tone="note">
          <span className="me-3">{t("list.stillShared")}</span>
          <Button size="small" onClick={() => stopSharing(stillShared)}>
            {t("share.stop")}
          </Button>
        </Notice>
      )}
      {shown.length > 0 ? (
        <ul className="card divide-y divide-line">
          {shown.map((set) => (
            <SetRow
              key={set.id}
              set={set}
              languages={languages}
              isChosen={chosenIds.includes(set.id)}
              onChoose={() => setChosenIds(toggled(chosenIds, set.id))}
              onStep={(step) => take(step, set)}
            />
          ))}
        </ul>
      ) : (
        <div className="card flex flex-col items-center gap-3 p-8 text-center">
          <p>{t(shelf.length > 0 ? "list.noMatch" : "list.allArchived")}</p>
          {shelf.length > 0 && <Button onClick={() => setFilter(NO_FILTER)}>{t("list.clearFilters")}</Button>}
        </div>
      )}

      {open?.step === "copy" && (
        <TitleDialog
          heading={t("list.step.copy")}
          title={t("copy.newTitle", { title: open.set.title })}
          confirm={t("copy.confirm")}
          create={(title) => api("POST", `/api/sets/${open.set.id}/copy`, { title })}
          onClose={close}
        />
      )}
      {open?.step === "merge" && (
        <TitleDialog
          heading={t("merge.title", { count: chosen.length })}
          detail={t("merge.detail")}
          title={chosen.map(({ title }) => title).join(" + ")}
          confirm={t("merge.confirm")}
          create={(title) => api("POST", "/api/sets/merge", { title, ids: chosen.map(({ id }) => id) })}
          onClose={close}
        />
      )}
      {open?.step === "share" && <ShareDialog set={open.set} publicUrl={publicUrl} onClose={close} />}
      {open?.step === "delete" && (
        <ConfirmDialog
          title={t("delete.title", { title: open.set.title })}
          confirm={t("delete.confirm")}
          onClose={close}
          onConfirm={async () => {
            await api("DELETE", `/api/sets/${open.set.id}`);
            setDone({ step: "delete", set: open.set });
            router.refresh();
          }}
        >
          {t("delete.detail")}
        </ConfirmDialog>
      )}
    </div>
  );
}
