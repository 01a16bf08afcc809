import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState, useTransition } from "react";
import { addressOf, type ShelfFilter, type ShelfView } from "@/lib/sets/shelf/view";

/** A pause in the typing, after which the server is asked. */
const PAUSE_MS = 250;

interface Filtering {
  /** What the teacher has typed and chosen, which may be ahead of the sets on the page. */
  filter: ShelfFilter;
  setFilter: (filter: ShelfFilter) => void;
  isAwaited: boolean;
}

/** Keeps the search box, the page's address and the view that the server has answered with in step. */
export function useShelfView(view: ShelfView): Filtering {
  const router = useRouter();
  const [typed, setTyped] = useState<ShelfFilter>();
  const [isLoading, startLoading] = useTransition();

  const ask = useEffectEvent((filter: ShelfFilter) => {
    startLoading(() => {
      router.replace(addressOf({ ...view, filter, page: 1 }), { scroll: false });
      // This takes effect together with the answer, and leaves alone what has been typed in the meantime.
      setTyped((latest) => (latest === filter ? undefined : latest));
    });
  });
  useEffect(() => {
    if (!typed) return undefined;
    // With no connection, a navigation would put the browser's error page in place of the list.
    const send = (): void => void (navigator.onLine && ask(typed));
    const timer = setTimeout(send, PAUSE_MS);
    addEventListener("online", send);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", send);
    };
  }, [typed]);

  // The server shows the nearest view when the one in the address has been emptied.
  useEffect(() => {
    const address = addressOf(view);
    if (location.pathname === "/sets" && address !== `/sets${location.search}`)
      history.replaceState(null, "", address);
  }, [view]);

  return {
    filter: typed ?? view.filter,
    setFilter: setTyped,
    isAwaited: typed !== undefined || isLoading,
  };
}
