import { useEffect, useState } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import { afterPaint } from "@/app/_play/shared/use-after-paint";
import { Sketchbook } from "@/lib/client/sketchbook";
import { TableSession, type TableStatus } from "@/lib/client/table-session";
import type { Refusal } from "@/lib/engine/commands";
import { fetchPictures } from "./fetch-pictures";
import { useClassChanges } from "./use-class-changes";

export interface TableLink {
  session: TableSession;
  sketchbook: Sketchbook;
  status: TableStatus;
}

/** Connects the projector to a table. Returns null until the session has first reported its status. */
export function useSession(
  tableId: string,
  onRefusal: (refusal: { code: Refusal }) => void,
): TableLink | null {
  const { feed } = useGame();
  const [link, setLink] = useState<TableLink | null>(null);
  useEffect(() => {
    const report = (code?: Refusal): void => {
      if (code) onRefusal({ code });
      setLink({ session, sketchbook, status: session.status });
    };
    const session: TableSession = new TableSession(tableId, feed, report, afterPaint);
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
    };
  }, [tableId, feed, onRefusal]);

  const host = link?.status.role === "host" ? link.session : undefined;
  useEffect(() => host && fetchPictures(host.pictureUrls()), [host]);
  return useClassChanges(link);
}
