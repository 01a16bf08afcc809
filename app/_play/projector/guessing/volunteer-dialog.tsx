import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";

export function VolunteerDialog({ turn, onClose }: { turn: ShownTurn; onClose: () => void }): ReactNode {
  const { t } = useTranslation("guessing");
  const { names, send, info } = useTable();
  const players = [...turn.lineups[0].guessers].sort((a, b) =>
    (names[a] ?? "").localeCompare(names[b] ?? "", info.locale),
  );
  const choose = (player: number): void => {
    send({ type: "swap", turn: turn.number, player });
    onClose();
  };
  return (
    <Dialog title={t("ready.whoWants")} onClose={onClose} isWide>
      <div className="flex flex-wrap gap-1.5">
        {players.map((player) => (
          <Button key={player} size="small" onClick={() => choose(player)}>
            <bdi>{names[player]}</bdi>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
