import { Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { useGame } from "../game-context";
import { useTable } from "../table-context";
import { EndDialog } from "./end-dialog";

/** The buttons in a table's menu that end that table or the whole game. Each asks before it does so. */
export function EndButtons({ onEnded }: { onEnded: () => void }): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { number, send } = useTable();
  const isOneOfMany = (useGame().frame?.game?.tableCount ?? 0) > 1;
  const [asked, setAsked] = useState<"table" | "all">();
  const close = (): void => setAsked(undefined);
  return (
    <>
      {isOneOfMany && <Button onClick={() => setAsked("table")}>{t("tables.endOne")}</Button>}
      <Button look="danger" onClick={() => setAsked(isOneOfMany ? "all" : "table")}>
        <Square aria-hidden />
        {t("screen:menu.finish")}
      </Button>
      {asked === "all" && <EndDialog onEnded={onEnded} onClose={close} />}
      {asked === "table" && (
        <ConfirmDialog
          title={isOneOfMany ? t("tables.endOneTitle", { number: number + 1 }) : t("tables.endOnlyTitle")}
          confirm={t(isOneOfMany ? "tables.endOne" : "screen:menu.finish")}
          onConfirm={() => {
            send({ type: "finish" });
            onEnded();
          }}
          onClose={close}
        >
          {t("tables.endDetail")}
        </ConfirmDialog>
      )}
    </>
  );
}
