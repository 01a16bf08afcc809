import { LogOut, Printer, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TableMenu } from "@/app/_play/shared/menu/table-menu";
import { EndButtons } from "@/app/_play/shared/room/end-buttons";
import { useTable } from "@/app/_play/shared/table-context";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Dialog } from "@/app/_ui/dialog";
import { ThemeChoice } from "@/app/_ui/stage/theme-choice";
import { usePreference } from "@/app/_ui/use-preference";
import { formatOf } from "@/lib/engine/format-of";
import { useUnsent } from "../link-context";
import { useScreen } from "../screen-context";
import { SoundPanel } from "../sound/sound-panel";

interface Props {
  onClose: () => void;
  /** Called in place of leaving the game, while the server does not have all of its moves. */
  onLeaveUnsent: () => void;
}

export function TeacherMenu({ onClose, onLeaveUnsent }: Props): ReactNode {
  const { t } = useTranslation(["screen", "stage"]);
  const { view, send } = useTable();
  const unsent = useUnsent();
  const { info, theme, chooseTheme } = useScreen();
  const isOneOfMany = info.tableIds.length > 1;
  const [hasMotion, toggleMotion] = usePreference("motion");
  return (
    <Dialog title={t("tool.menu")} onClose={onClose} isWide>
      <TableMenu
        more={{ label: t("stage:theme.title"), panel: <ThemeChoice chosen={theme} onChoose={chooseTheme} /> }}
      />
      <SoundPanel />
      <div className="flex flex-wrap items-center gap-2 border-t border-line pt-3">
        <label className="me-auto flex items-center gap-2 font-bold">
          <input type="checkbox" className="size-6" checked={hasMotion} onChange={toggleMotion} />
          {t("menu.motion")}
        </label>
        {!view.isWordOnScreen && !formatOf(view).hasPrivateAnswers && (
          <ButtonLink href={`/screen/${info.gameId}/list?support=${view.gameSupport}`} target="_blank">
            <Printer aria-hidden />
            {t("menu.printList")}
          </ButtonLink>
        )}
        {info.isOwner && (
          <ButtonLink
            href="/games"
            onNavigate={(event) => {
              if (unsent === 0) return;
              event.preventDefault();
              onLeaveUnsent();
            }}
          >
            <LogOut aria-hidden />
            {t(view.turn ? "menu.continueLater" : "menu.allGames")}
          </ButtonLink>
        )}
        {view.turn && isOneOfMany && <EndButtons onEnded={onClose} />}
        {view.turn && !isOneOfMany && (
          <Button
            look="danger"
            onClick={() => {
              send({ type: "finish" });
              onClose();
            }}
          >
            <Square aria-hidden />
            {t("menu.finish")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
