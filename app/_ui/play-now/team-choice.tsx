"use client";

import { LoaderCircle, Target } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import type { WordSource } from "@/lib/games/setup/play-now";
import { Button } from "../button";
import { Notice } from "../notice";
import { TeamIcon } from "../team";
import { useAction } from "../use-action";

/** Each team's hands are counted for each word, which would take too long with more. */
const TEAM_COUNTS = [1, 2, 3, 4];

function Emblem({ teams }: { teams: number }): ReactNode {
  if (teams === 1) return <Target aria-hidden className="size-7!" />;
  return Array.from({ length: teams }, (_, side) => <TeamIcon key={side} side={side} />);
}

interface Props {
  source: WordSource;
  isDisabled?: boolean;
  onStarted?: () => void;
}

/** The one question of "Play now". Its answer starts the game. */
export function TeamChoice({ source, isDisabled = false, onStarted }: Props): ReactNode {
  const { t } = useTranslation("common");
  const router = useRouter();
  const action = useAction();
  const id = useId();
  const [pressed, setPressed] = useState<number>();
  const start = async (teams: number): Promise<void> => {
    const game = await api("POST", "/api/play-now", { source, teams });
    onStarted?.();
    router.push(`/screen/${game.id}`);
  };
  return (
    <div role="group" aria-labelledby={id} className="flex flex-col gap-2">
      <p id={id} className="text-lg font-black">
        {t("playNow.question")}
      </p>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(6.25rem,1fr))] gap-2">
        {TEAM_COUNTS.map((count) => {
          const isStarting = action.isBusy && count === pressed;
          return (
            <Button
              key={count}
              look={count === 1 ? "primary" : "secondary"}
              className="flex-col gap-1! px-1! py-3! leading-tight"
              disabled={isDisabled}
              aria-busy={isStarting}
              onClick={() => {
                if (!action.isBusy) setPressed(count);
                action.run(() => start(count));
              }}
            >
              <span className="flex h-7 items-center -space-x-1">
                {isStarting ? (
                  <LoaderCircle aria-hidden className="animate-spin" />
                ) : (
                  <Emblem teams={count} />
                )}
              </span>
              {count === 1 ? t("playNow.together") : t("playNow.teams", { count })}
            </Button>
          );
        })}
      </div>
      <p className="text-sm text-ink-soft">{t("playNow.detail")}</p>
      <Notice tone="problem">{action.problem}</Notice>
    </div>
  );
}
