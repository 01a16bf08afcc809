import type { TFunction } from "i18next";
import { MessageCircle, Pencil, PersonStanding } from "lucide-react";
import type { ReactNode } from "react";
import { CutPage, Page } from "@/app/_ui/print/paper";
import { TASK_MODES, type TaskMode } from "@/lib/engine/modes";
import {
  CARD_POINTS,
  CONDITIONS,
  CONDITION_CARDS,
  POINT_CARDS,
  taskDeck,
  type Condition,
  type TaskCard,
} from "@/lib/engine/salon-cards";
import { getT } from "@/lib/i18n/request";
import { inPages } from "@/lib/sets/print/arrange";
import { fittingSize } from "@/lib/sets/print/fit-text";
import type { SheetProps } from "./slips";
import { PrintedDie, TimeTable } from "./time-table";

const GRID = { columns: 4, rows: 4 };
const CONDITION_BOX_MM = { width: 35, height: 30 };

const MODE_LOOKS = {
  explain: { Icon: MessageCircle, colour: "text-team-1" },
  draw: { Icon: Pencil, colour: "text-team-0" },
  show: { Icon: PersonStanding, colour: "text-team-6" },
};

interface Text {
  t: TFunction<"print">;
  rules: TFunction<"rules">;
}

interface CardProps extends Text {
  mode: TaskMode;
  points: number;
  className?: string;
  children: ReactNode;
}

function Card({ mode, points, className = "", t, rules, children }: CardProps): ReactNode {
  const { Icon, colour } = MODE_LOOKS[mode];
  return (
    <li className="p-[2mm]">
      <div
        className={`flex h-full flex-col justify-between rounded-[3mm] border-2 p-[2mm] text-center ${colour} ${className}`}
      >
        <p className="flex items-center gap-[1mm] text-[10pt] font-black">
          <Icon aria-hidden className="size-[4.5mm] shrink-0" />
          {rules(`mode.${mode}.name`)}
          <bdi className="ms-auto text-[12pt] text-ink">{t("cards.points", { points })}</bdi>
        </p>
        {children}
      </div>
    </li>
  );
}

function Task({ card: { mode, words, seconds, rolled }, ...text }: Text & { card: TaskCard }): ReactNode {
  const { t, rules } = text;
  return (
    <Card mode={mode} points={CARD_POINTS} {...text}>
      <div className="font-black text-ink">
        <p className="text-[19pt] leading-tight">{rules("card.words", { count: words })}</p>
        <p className="text-[15pt]">{rules("card.seconds", { seconds })}</p>
      </div>
      <div className="flex justify-between text-[7.5pt] font-bold text-ink">
        {rolled.map((time, index) => (
          <p key={index} className="flex flex-col items-center">
            <PrintedDie roll={index + 1} t={t} className="size-[4.5mm]" />
            {time}
          </p>
        ))}
      </div>
    </Card>
  );
}

function ConditionCard({ condition, ...text }: Text & { condition: Condition }): ReactNode {
  const wording = text.rules(`condition.${condition}`);
  return (
    <Card {...CONDITION_CARDS[condition]} className="bg-gold-wash" {...text}>
      <p
        className="leading-tight font-black wrap-anywhere text-ink"
        style={{ fontSize: `${fittingSize(wording, CONDITION_BOX_MM, 5.4)}mm` }}
      >
        {wording}
      </p>
      <p className="text-[9pt] font-bold text-ink-soft">{text.rules("card.condition")}</p>
    </Card>
  );
}

/** Folded, it has a value on each face, with no need for a printer that prints both sides. */
function PointCard({
  faces: [front, back],
  t,
}: {
  faces: readonly [number, number];
  t: Text["t"];
}): ReactNode {
  const face = "grid place-items-center rounded-b-[3mm] border-2 border-t text-[40pt] font-black";
  return (
    <li className={`grid grid-rows-2 p-[2mm] ${front > 0 ? "text-good" : "text-bad"}`}>
      <bdi className={`${face} rotate-180`}>{t("cards.points", { points: back })}</bdi>
      <bdi className={face}>{t("cards.points", { points: front })}</bdi>
    </li>
  );
}

export async function CardSheets({ options, t }: SheetProps): Promise<ReactNode> {
  const text = { t, rules: await getT("rules", options.locale) };
  const cards = [
    ...taskDeck("traditional", TASK_MODES).map((card, index) => <Task key={index} card={card} {...text} />),
    ...CONDITIONS.map((condition) => <ConditionCard key={condition} condition={condition} {...text} />),
    ...POINT_CARDS.flatMap(({ faces, copies }) =>
      Array.from({ length: copies }, (_, copy) => (
        <PointCard key={[faces, copy].join()} faces={faces} t={t} />
      )),
    ),
  ];
  return (
    <>
      {inPages(cards, GRID.columns * GRID.rows).map((page, number) => (
        <CutPage key={number} grid={GRID}>
          {page}
        </CutPage>
      ))}
      <Page>
        <TimeTable {...text} />
      </Page>
    </>
  );
}
