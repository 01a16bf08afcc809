import { BookOpenCheck, ChartNoAxesColumn, ChevronLeft, ChevronRight, Plus, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { use, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { TableContext } from "@/app/_play/shared/table-context";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { Controls, ONWARD } from "../parts/controls";
import { WORDS_PER_PAGE, WordPage } from "../parts/word-pages";
import { useScreen } from "../screen-context";

interface Props {
  recap: ShownWord[];
  onPlayOn?: () => void;
  /** The podium, or the results of all tables. */
  children: ReactNode;
}

/** Shows the game's result, and then the missed words page by page. Neither holds anything private. */
export function Finale({ recap, onPlayOn, children }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { info } = useScreen();
  const { id: tableId, unsent = 0 } = use(TableContext) ?? {};
  const isOthersOn = useGame().frame?.overview?.tables.some((it) => it.id !== tableId && it.turn);
  const router = useRouter();
  const action = useAction();
  const pages = Math.ceil(recap.length / WORDS_PER_PAGE);
  const [chosenStep, setStep] = useState(0);
  const step = Math.min(chosenStep, pages);
  const hasMore = step < pages;
  // The report and the next game are made from the server's data, so their buttons wait until every move is sent.
  const isDisabled = unsent > 0 || action.isBusy;
  const playAgain = async (): Promise<void> => {
    const { id } = await api("POST", `/api/games/${info.gameId}/again`);
    router.push(`/screen/${id}`);
  };

  return (
    <>
      {step === 0 ? (
        children
      ) : (
        <>
          <h2 className="text-center text-4xl font-black">{t("recap.title")}</h2>
          {pages > 1 && (
            <p className="text-center text-xl font-bold text-ink-soft">{t("page", { page: step, pages })}</p>
          )}
          <WordPage words={recap} page={step - 1} />
        </>
      )}
      <Notice tone="problem">{action.problem}</Notice>
      <Controls
        controls={[
          step > 0 && {
            label: t("control.back"),
            keys: ["ArrowLeft", "PageUp"],
            Icon: ChevronLeft,
            run: () => setStep(step - 1),
          },
          step === 0 &&
            onPlayOn !== undefined && {
              label: t("podium.playOn"),
              keys: [],
              Icon: Plus,
              run: onPlayOn,
            },
          info.isOwner &&
            !isOthersOn && {
              label: t("podium.playAgain"),
              keys: [],
              Icon: RotateCcw,
              run: () => action.run(playAgain),
              isDisabled,
            },
          info.isOwner && {
            label: t("podium.report"),
            keys: [],
            Icon: ChartNoAxesColumn,
            run: () => router.push(`/games/${info.gameId}`),
            isDisabled,
            isMain: !hasMore,
          },
          hasMore && {
            label: t(step === 0 ? "recap.title" : "control.more"),
            keys: ONWARD,
            Icon: step === 0 ? BookOpenCheck : ChevronRight,
            run: () => setStep(step + 1),
            isMain: true,
          },
        ]}
      />
    </>
  );
}
