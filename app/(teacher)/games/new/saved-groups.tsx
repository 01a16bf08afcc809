import { BookmarkCheck, BookmarkPlus, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import type { SavedGroups } from "@/lib/classes/saved-groups";
import { api } from "@/lib/client/api";
import type { PartProps } from "./part-props";

export interface SavingProps extends PartProps {
  onSaved: (classId: string, saved: SavedGroups) => void;
}

/** Saves the teams or tables that are shown, goes back to the saved ones, or forgets them. */
export function SavedGroupsBar({ plan: { saving, settings }, change, onSaved }: SavingProps): ReactNode {
  const { t } = useTranslation("games");
  const action = useAction();
  const { classId } = settings;
  if (!saving || classId === null) return null;
  const { kind, hasSaved, isSaved } = saving;
  const shown = kind === "teams" ? settings.sides : settings.tables;
  const store = async (groups: string[][]): Promise<void> => {
    onSaved(classId, await api("PUT", `/api/classes/${classId}/groups`, { kind, groups }));
    // Groups that are forgotten stay on the page, so that one press saves them again.
    change({ usesSaved: true, arranged: groups.length > 0 ? null : shown });
  };
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p aria-live="polite" className="flex items-center gap-2 font-bold text-good empty:hidden">
        {isSaved && <BookmarkCheck aria-hidden className="size-5 shrink-0" />}
        {isSaved && t(`saved.${kind}.shown`)}
      </p>
      <Button
        size="small"
        look={isSaved ? "quiet" : "secondary"}
        aria-busy={action.isBusy}
        onClick={() => action.run(() => store(isSaved ? [] : shown))}
      >
        {!isSaved && <BookmarkPlus aria-hidden />}
        {isSaved ? t("saved.forget") : t(`saved.${kind}.save`)}
      </Button>
      {!isSaved && hasSaved && (
        <Button size="small" onClick={() => change({ usesSaved: true, arranged: null })}>
          <Undo2 aria-hidden className="rtl:-scale-x-100" />
          {t(`saved.${kind}.use`)}
        </Button>
      )}
      <Notice tone="problem">{action.problem}</Notice>
    </div>
  );
}
