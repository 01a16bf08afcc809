import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/app/_ui/notice";
import { SUPPORTS, type Support } from "@/lib/engine/rules";
import { useGame } from "../game-context";
import { useRoomAction } from "../room/use-room-action";
import { useTable } from "../table-context";

function SupportChoice({
  chosen,
  onChoose,
}: {
  chosen: Support | null;
  onChoose: (support: Support) => void;
}): ReactNode {
  const { t } = useTranslation("rules");
  return (
    <div className="flex flex-col gap-2">
      {SUPPORTS.map((support) => (
        <button
          key={support}
          type="button"
          aria-pressed={support === chosen}
          onClick={() => onChoose(support)}
          className="rounded-xl border border-line-strong px-4 py-2 text-start aria-pressed:bg-accent-wash aria-pressed:ring-3 aria-pressed:ring-accent"
        >
          <b className="block text-lg font-black">{t(`support.${support}.name`)}</b>{" "}
          <span className="text-ink-soft">{t(`support.${support}.detail`)}</span>
        </button>
      ))}
      <p className="text-sm text-ink-soft">{t("support.ownLevels")}</p>
    </div>
  );
}

export function AllTablesSupport(): ReactNode {
  const { act, problem } = useRoomAction();
  const chosen = useGame().frame?.overview?.support ?? null;
  return (
    <>
      <SupportChoice chosen={chosen} onChoose={(support) => act({ type: "support", support })} />
      <Notice tone="problem">{problem}</Notice>
    </>
  );
}

/** A game's only table is switched by a command, which needs no network. At tables, all are switched together. */
export function SupportPanel(): ReactNode {
  const { view, send } = useTable();
  const tableCount = useGame().frame?.game?.tableCount ?? 1;
  if (tableCount > 1) return <AllTablesSupport />;
  return (
    <SupportChoice chosen={view.gameSupport} onChoose={(support) => send({ type: "setSupport", support })} />
  );
}
