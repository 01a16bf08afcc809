import { Check, PencilLine, Play, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { JoinCard } from "@/app/_play/shared/room/join-card";
import { useRoomAction, type RoomProps } from "@/app/_play/shared/room/use-room-action";
import { FeedTrouble } from "@/app/_play/shared/trouble";
import { useAwake } from "@/app/_play/shared/use-awake";
import { Emoji } from "@/app/_ui/emoji";
import { Notice } from "@/app/_ui/notice";
import { HatCharacter } from "@/app/_ui/stage/hat-character";
import { teamColour } from "@/app/_ui/team";
import { Controls, ONWARD } from "./parts/controls";
import { useScreen } from "./screen-context";
import { useRoomSounds } from "./sound/use-room-sounds";
import { TopBar } from "./top-bar";

/** Lists who has joined, table by table. A typed name shows only once the teacher has approved it. */
function Arrivals({ game: { names, animals }, overview: { plan, seats } }: RoomProps): ReactNode {
  const { t } = useTranslation("play");
  const seated = seats.filter(({ status }) => status === "seated");
  const isAtTables = plan.length > 1;
  return (
    <Fit max={2.4} className="grow portrait:min-h-48">
      <div className="flex flex-wrap justify-center gap-[0.4em] p-[0.2em]">
        {plan.map((players, number) => {
          const isShared = seated.some(({ tableNumber }) => tableNumber === number);
          return (
            <section
              key={number}
              data-team={teamColour(number)}
              className={isAtTables ? "card min-w-min flex-[1_1_10em] p-[0.25em]" : ""}
            >
              {isAtTables && (
                <h2 className="team-fill mb-[0.2em] rounded-[0.5em] font-black">
                  {t("table", { number: number + 1 })}
                </h2>
              )}
              {isShared && <p className="text-[0.7em] font-bold text-good">{t("lobby.shared")}</p>}
              <ul className="flex flex-wrap justify-center gap-[0.25em] text-[0.85em]">
                {players.map((player) => {
                  const isIn = seated.some((it) => it.player === player);
                  return (
                    <li
                      key={player}
                      data-team={isAtTables ? undefined : teamColour(player)}
                      className={`flex items-center gap-[0.25em] rounded-[0.8em] border-2 px-[0.5em] py-[0.1em] ${isIn ? "team-fill stage-land border-white font-black" : "border-dashed border-line-strong font-bold text-ink-soft"}`}
                    >
                      <Emoji emoji={animals[player] ?? ""} label="" />
                      <bdi>{names[player]}</bdi>
                      {isIn && (
                        <Check
                          role="img"
                          aria-label={t("lobby.isIn")}
                          strokeWidth={4}
                          className="size-[0.9em] shrink-0"
                        />
                      )}
                    </li>
                  );
                })}
              </ul>
            </section>
          );
        })}
      </div>
    </Fit>
  );
}

export function Lobby({ game, overview }: RoomProps): ReactNode {
  const { t } = useTranslation("play");
  const { address, openRoom } = useScreen();
  const { act, problem, isBusy } = useRoomAction();
  useAwake(true);
  const mute = useRoomSounds({ game, overview });
  const devices = overview.seats.filter((it) => it.status === "seated" && it.kind !== "remote").length;
  const takesNames =
    !overview.hasClass && overview.seats.some((it) => it.status === "seated" && it.kind === "table");
  return (
    <>
      <TopBar tools={[mute]} />
      <FeedTrouble />
      <main className="flex min-h-0 grow flex-col gap-3 px-5 py-3 portrait:overflow-y-auto">
        <div className="flex grow gap-6 portrait:flex-col landscape:min-h-0">
          <div className="card flex shrink-0 flex-col justify-center p-4 landscape:w-96">
            <JoinCard address={address} overview={overview} />
          </div>
          <div className="flex min-w-0 grow flex-col">
            <div className="flex items-center justify-center gap-4">
              <HatCharacter
                key={devices}
                mood={devices > 0 ? "cheering" : "happy"}
                className="w-32 portrait:hidden"
              />
              <p role="status" className="headline text-5xl portrait:text-2xl">
                {t("lobby.devices", { count: devices })}
              </p>
            </div>
            <Arrivals game={game} overview={overview} />
          </div>
        </div>
        <Notice tone="note">{takesNames && overview.plan.flat().length === 0 && t("lobby.noNames")}</Notice>
        <Notice tone="problem">{problem}</Notice>
        <Controls
          controls={[
            takesNames && {
              label: t("seats.addNames"),
              keys: [],
              Icon: UserPlus,
              isNeeded: true,
              run: () => openRoom("seats"),
            },
            game.collectsWords && {
              label: t("lobby.ownWords", overview.ownWords),
              keys: ["W"],
              Icon: PencilLine,
              isNeeded: true,
              run: () => openRoom("words"),
            },
            {
              label: t("lobby.start"),
              keys: ONWARD,
              Icon: Play,
              isMain: true,
              isDisabled: isBusy,
              run: () => act({ type: "start" }),
            },
          ]}
        />
      </main>
    </>
  );
}
