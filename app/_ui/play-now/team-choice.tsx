"use client";

import { LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import { readText, writeText } from "@/lib/client/storage";
import { HEADCOUNT } from "@/lib/games/setup/headcount";
import type { WordSource } from "@/lib/games/setup/play-now";
import { Button } from "../button";
import { Form } from "../form";
import { Notice } from "../notice";
import { TeamIcon } from "../team";
import { useAction } from "../use-action";

const TEAM_COUNTS = [2, 3, 4] as const;
const HEADCOUNT_KEY = "hat-headcount";

function lastHeadcount(): number {
  const kept = Number(readText(HEADCOUNT_KEY));
  return Number.isInteger(kept) && kept >= HEADCOUNT.min && kept <= HEADCOUNT.max ? kept : HEADCOUNT.usual;
}

interface Props {
  source: WordSource;
  isDisabled?: boolean;
  onStarted?: () => void;
}

/** The one question of "Play now". Its answer starts the game. Render it only in the browser, which knows the last class's size. */
export function TeamChoice({ source, isDisabled = false, onStarted }: Props): ReactNode {
  const { t } = useTranslation("common");
  const router = useRouter();
  const action = useAction();
  const id = useId();
  const [headcount] = useState(lastHeadcount);
  const pressed = useRef<number>(TEAM_COUNTS[0]);
  const [teams, setTeams] = useState<number>();
  const start = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const students = Number(fields.students);
    const game = await api("POST", "/api/play-now", { source, teams: pressed.current, students });
    writeText(HEADCOUNT_KEY, String(students));
    onStarted?.();
    router.push(`/screen/${game.id}`);
  };
  return (
    <Form action={action} onSubmit={start} className="flex flex-col gap-3">
      <p id={id} className="text-lg font-black">
        {t("playNow.question")}
      </p>
      <div
        role="group"
        aria-labelledby={id}
        className="grid grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))] gap-2"
      >
        {TEAM_COUNTS.map((count) => (
          <Button
            key={count}
            type="submit"
            look="primary"
            className="flex-col gap-1! px-2! py-3! text-lg"
            disabled={isDisabled}
            aria-busy={action.isBusy && count === teams}
            onClick={() => setTeams((pressed.current = count))}
          >
            <span className="flex h-7 items-center justify-center -space-x-1.5 text-base *:ring-2 *:ring-white">
              {action.isBusy && count === teams ? (
                <LoaderCircle aria-hidden className="animate-spin ring-0!" />
              ) : (
                Array.from({ length: count }, (_, side) => <TeamIcon key={side} side={side} />)
              )}
            </span>
            {t("playNow.teams", { count })}
          </Button>
        ))}
      </div>
      <label className="flex flex-wrap items-center gap-2 text-ink-soft">
        {t("playNow.students")}
        <input
          name="students"
          type="number"
          required
          min={HEADCOUNT.min}
          max={HEADCOUNT.max}
          defaultValue={headcount}
          className="input w-24 text-ink"
        />
      </label>
      <Notice tone="problem">{action.problem}</Notice>
    </Form>
  );
}
