import type { ResourceLanguage, TFunction } from "i18next";
import { createContext, use, useEffect, useMemo, useSyncExternalStore, type ReactNode } from "react";
import { LiveFeed, type FeedStatus, type StreamPath } from "@/lib/client/live-feed";
import { RoomPause } from "@/lib/client/room-pause";
import type { GameInfo } from "@/lib/games/live/screen-info";
import { createI18n } from "@/lib/i18n/instance";

/** What stays the same while the page is open. */
export interface GameBasics {
  info: GameInfo;
  feed: LiveFeed;
  roomPause: RoomPause;
  /** Text in the language being learned. */
  learned: TFunction<"rules">;
}

export type Game = GameBasics & FeedStatus;

/** What a game's page hands to its client component. */
export interface GameProps<Info extends GameInfo = GameInfo> {
  info: Info;
  learnedMessages: ResourceLanguage;
}

const BasicsContext = createContext<GameBasics | null>(null);
const StatusContext = createContext<FeedStatus | null>(null);

/** Unlike `useGame`, it does not render its component again for each frame of the stream. */
export function useGameBasics(): GameBasics {
  const basics = use(BasicsContext);
  if (!basics) throw new Error("useGameBasics needs a GameOnScreen around it");
  return basics;
}

/** One fact from the stream. Its component renders again only when that fact changes. */
export function useFrameFact<Fact extends boolean | number>(
  pick: (frame: FeedStatus["frame"]) => Fact,
): Fact {
  const { feed } = useGameBasics();
  const read = (): Fact => pick(feed.status.frame);
  return useSyncExternalStore(feed.subscribe, read, read);
}

export function useGame(): Game {
  const [status, basics] = [use(StatusContext), useGameBasics()];
  if (!status) throw new Error("useGame needs a GameOnScreen around it");
  return { ...status, ...basics };
}

interface Props extends GameProps {
  streamPath: StreamPath;
  /** The table that a referee looks at, where there are several. */
  table?: number | null;
  children: ReactNode;
}

/** Opens the page's one stream, and gives the game to the components inside through `useGame`. */
export function GameOnScreen({
  info,
  learnedMessages,
  streamPath,
  table = null,
  children,
}: Props): ReactNode {
  const { gameId, accountId } = info;
  const roomPause = useMemo(() => new RoomPause(gameId, accountId), [gameId, accountId]);
  useEffect(() => roomPause.start(), [roomPause]);
  const feed = useMemo(() => new LiveFeed(streamPath, table, accountId), [streamPath, table, accountId]);
  useEffect(() => feed.start(), [feed]);
  const read = (): FeedStatus => feed.status;
  const status = useSyncExternalStore(feed.subscribe, read, read);
  const learned = useMemo(
    () => createI18n(info.learnedLocale, learnedMessages).getFixedT(info.learnedLocale, "rules"),
    [info.learnedLocale, learnedMessages],
  );
  const basics = useMemo(() => ({ info, feed, roomPause, learned }), [info, feed, roomPause, learned]);
  return (
    <BasicsContext value={basics}>
      <StatusContext value={status}>{children}</StatusContext>
    </BasicsContext>
  );
}
