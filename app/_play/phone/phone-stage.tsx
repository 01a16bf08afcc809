import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { TaughtWord } from "@/app/_play/shared/slip";
import { useTable } from "@/app/_play/shared/table-context";
import { HatCharacter } from "@/app/_ui/stage/hat-character";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { Burst, GuessBurst } from "./burst";
import { FORMAT_STAGES } from "./format-stages";
import { OwnAwards } from "./own-awards";
import { OwnStanding } from "./own-standing";
import { PractiseLink } from "./practise-link";
import { Scroll } from "./scroll";
import { Standings } from "./standings";
import { TwistNote } from "./twist-note";

function Words({ title, words }: { title: string; words: ShownWord[] }): ReactNode {
  if (words.length === 0) return null;
  return (
    <>
      <h2 className="text-center text-2xl font-black">{title}</h2>
      <ul className="flex flex-wrap justify-center gap-2 text-2xl wrap-anywhere">
        {words.map((word, index) => (
          <li key={index} className="flex text-center">
            <TaughtWord word={word} />
          </li>
        ))}
      </ul>
    </>
  );
}

function GameOver({ recap }: { recap: ShownWord[] }): ReactNode {
  const { t } = useTranslation("screen");
  const hasWon = useGame().frame?.standing?.place === 1;
  return (
    <>
      <div className="mx-auto size-[min(18dvh,10rem)] shrink-0">
        <HatCharacter mood="cheering" className="size-full" />
        {hasWon && <Burst />}
      </div>
      <h2 className="headline text-center text-4xl">{t("podium.title")}</h2>
      <OwnStanding />
      <OwnAwards />
      <Standings />
      <Words title={t("recap.title")} words={recap} />
      <PractiseLink />
    </>
  );
}

export function PhoneStage(): ReactNode {
  const { t } = useTranslation("screen");
  const { format, preview, turn, recap } = useTable().view;
  if (preview)
    return (
      <Scroll>
        <Words title={t("preview.title")} words={preview} />
      </Scroll>
    );
  if (!turn) return <GameOver recap={recap} />;
  const FormatStage = FORMAT_STAGES[format];
  return (
    <Fragment key={turn.number}>
      <TwistNote turn={turn} />
      <FormatStage turn={turn} />
      <GuessBurst turn={turn} />
    </Fragment>
  );
}
