"use client";

import type { ResourceLanguage } from "i18next";
import { useEffect, useMemo, useState, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hat } from "@/app/_ui/hat";
import type { Refusal, TableCommand } from "@/lib/game/commands";
import { createI18n } from "@/lib/i18n/instance";
import type { ScreenInfo } from "@/lib/play/screen-info";
import { GameScreen } from "./game-screen";
import { TableContext } from "./table-context";
import { usePreference } from "./use-preference";
import { useSession } from "./use-session";

const REFUSAL_MS = 2500;

/** A tapped button that kept the focus would take the next Space for itself. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && !event.target.closest("[role=dialog]")) event.preventDefault();
}

export function Projector({
  info,
  learnedMessages,
}: {
  info: ScreenInfo;
  learnedMessages: ResourceLanguage;
}): ReactNode {
  const { t, i18n } = useTranslation("screen");
  const link = useSession(info.tableId);
  const [hasMotion] = usePreference("motion");
  const [refusal, setRefusal] = useState<{ code: Refusal }>();
  const learned = useMemo(
    () => createI18n(info.learnedLocale, learnedMessages).getFixedT(info.learnedLocale, "rules"),
    [info.learnedLocale, learnedMessages],
  );
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const view = link?.status.view;
  const send = (command: TableCommand): void => {
    const code = link?.session.send(command);
    setRefusal(code && { code });
  };
  return (
    <div
      data-projector
      data-still={hasMotion ? undefined : ""}
      lang={info.locale}
      dir={i18n.dir()}
      onMouseDown={keepFocus}
      className="fixed inset-0 flex flex-col overflow-hidden bg-paper select-none"
    >
      {link && view ? (
        <TableContext
          value={{ ...link, ...link.status, view, info, send, learned, isHost: link.status.role === "host" }}
        >
          <GameScreen />
        </TableContext>
      ) : (
        <main className="m-auto flex flex-col items-center gap-4 p-8 text-center text-2xl font-bold text-ink-soft">
          <Hat className="size-40" />
          <p role="status">{link?.status.failure ? t(`link.cannotOpen`) : t("link.opening")}</p>
        </main>
      )}
      <div role="alert" className="pointer-events-none absolute inset-x-0 bottom-24 z-50 flex justify-center">
        {refusal && (
          <p className="rounded-full bg-ink px-6 py-2 text-xl font-bold text-white">
            {t(`refusal.${refusal.code}`)}
          </p>
        )}
      </div>
    </div>
  );
}
