import { useEffect, useState } from "react";
import { AWARD_PICTURES } from "@/app/_play/shared/award";
import { useGameBasics } from "@/app/_play/shared/game-context";
import { afterPaint } from "@/app/_play/shared/use-after-paint";
import { forgetUnder, keptData } from "@/app/_ui/offline/kept-data";
import { canWorkOffline } from "@/app/_ui/offline/service-worker";
import { useAddress, useKeptPage } from "@/app/_ui/offline/use-kept-page";
import { Sketchbook } from "@/lib/client/sketchbook";
import type { TableCopy } from "@/lib/client/table-copy";
import { TableSession } from "@/lib/client/table-session";
import type { TableStatus } from "@/lib/client/table-status";
import type { Refusal } from "@/lib/engine/commands";
import { emojiUrls } from "@/lib/text/emoji";
import { fetchPictures } from "./fetch-pictures";
import { TWIST_PICTURES } from "./twists/twist-news";
import { useClassChanges } from "./use-class-changes";

const STAGE_PICTURES = [TWIST_PICTURES, AWARD_PICTURES].flatMap((it) => Object.values(it)).flatMap(emojiUrls);

export interface TableLink {
  session: TableSession;
  sketchbook: Sketchbook;
  status: TableStatus;
}

/** The server's receipt for a move brings a copy of the view that is already on the screen, which needs no rendering. */
function keepingView(before: TableStatus | undefined, now: TableStatus): TableStatus {
  const isSame = before?.version === now.version && JSON.stringify(before.view) === JSON.stringify(now.view);
  return isSame ? { ...now, view: before.view } : now;
}

/** Connects the projector to a table. Returns null until the session has first reported its status. */
export function useSession(
  tableId: string,
  onRefusal: (refusal: { code: Refusal }) => void,
): TableLink | null {
  const { feed, info } = useGameBasics();
  const page = `/screen/${info.gameId}`;
  const [link, setLink] = useState<TableLink | null>(null);
  useEffect(() => {
    const report = (code?: Refusal): void => {
      if (code) onRefusal({ code });
      const { status } = session;
      setLink((before) => ({ session, sketchbook, status: keepingView(before?.status, status) }));
    };
    const copies = canWorkOffline() ? keptData<TableCopy>(`${page}#${tableId}`) : undefined;
    const session: TableSession = new TableSession(tableId, feed, report, afterPaint, copies);
    const sketchbook = new Sketchbook(session.table, feed, () =>
      session.status.role === "host" ? session.hostId : null,
    );
    const close = (): void => session.close();
    // A page restored from the browser's back-forward cache has closed its session, so it must load again.
    const reopen = ({ persisted }: PageTransitionEvent): void => void (persisted && location.reload());
    addEventListener("pagehide", close);
    addEventListener("pageshow", reopen);
    return () => {
      removeEventListener("pagehide", close);
      removeEventListener("pageshow", reopen);
      close();
      // The game was deleted, or its host link withdrawn.
      if (feed.status.link === "gone") forgetUnder(page);
    };
  }, [tableId, page, feed, onRefusal]);

  const host = link?.status.role === "host" ? link.session : undefined;
  useEffect(() => host && fetchPictures([...host.pictureUrls(), ...STAGE_PICTURES]), [host]);
  useKeptPage(useAddress(), host !== undefined);
  return useClassChanges(link);
}
