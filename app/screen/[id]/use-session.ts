import { useEffect, useState } from "react";
import { Sketchbook } from "@/lib/play/browser/sketchbook";
import { TableSession, type TableStatus } from "@/lib/play/browser/table-session";

interface Link {
  session: TableSession;
  sketchbook: Sketchbook;
  status: TableStatus;
}

/** Null until the page's scripts run. */
export function useSession(tableId: string): Link | null {
  const [link, setLink] = useState<Link | null>(null);
  useEffect(() => {
    const session = new TableSession(tableId, () => setLink({ session, sketchbook, status: session.status }));
    const sketchbook = new Sketchbook(session);
    const close = (): void => session.close();
    // A page that comes back from the browser's cache has let go of the table.
    const reopen = ({ persisted }: PageTransitionEvent): void => void (persisted && location.reload());
    addEventListener("pagehide", close);
    addEventListener("pageshow", reopen);
    return () => {
      removeEventListener("pagehide", close);
      removeEventListener("pageshow", reopen);
      close();
    };
  }, [tableId]);
  return link;
}
