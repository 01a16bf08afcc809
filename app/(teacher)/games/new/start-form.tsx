"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import type { SavedGroups } from "@/lib/classes/saved-groups";
import { api } from "@/lib/client/api";
import { estimate } from "@/lib/engine/estimate";
import { isWordOnScreen } from "@/lib/engine/format-of";
import { seatingLimits } from "@/lib/engine/new-table";
import { seatingOf } from "@/lib/engine/sides";
import { planFault, plannedSizes } from "@/lib/games/seats/seating-plan";
import { type GameDraft } from "@/lib/games/setup/game-draft";
import { planOf, type Plan } from "@/lib/games/setup/game-plan";
import type { StartChoices } from "@/lib/games/setup/start-page";
import { ClassSection, WordsSection } from "./material";
import { Options } from "./options";
import { SetUpSection } from "./set-up";
import { Sides } from "./sides";
import { StyleSection } from "./style";

function Outlook({ plan: { settings, words } }: { plan: Plan }): ReactNode {
  const { t } = useTranslation("games");
  const { rules, classId, usesDevices } = settings;
  const isDealtLater = classId === null && usesDevices;
  const tables = plannedSizes(settings);
  const seatingFault = isDealtLater ? undefined : planFault(settings, tables);
  const fault = settings.setIds.length === 0 ? "noSets" : words === 0 ? "noWords" : seatingFault;
  if (fault) return <p className="font-bold text-bad">{t(`problem.${fault}`, seatingLimits(rules))}</p>;
  if (isDealtLater) return <p className="font-bold">{t("outlook.dealtLater")}</p>;

  const estimates = tables.map((sizes) => estimate(rules, sizes, words));
  const minutes = Math.max(...estimates.map((it) => it.minutes));
  const turns = estimates.flatMap(({ turnsEach }) => turnsEach);
  const [fewest, most] = [Math.min(...turns), Math.max(...turns)];
  const isTooLong = rules.ending.kind === "time" && minutes > rules.ending.minutes + 1;
  return (
    <>
      <p className="text-lg font-black">
        {t("outlook.minutes", { count: minutes })} ·{" "}
        {fewest === most
          ? t("outlook.turns", { count: most })
          : t("outlook.turnRange", { fewest, count: most })}
      </p>
      {isTooLong && <p className="font-bold text-bad">{t("outlook.tooLong")}</p>}
      {!isWordOnScreen(rules) && !settings.usesDevices && (
        <p className="text-ink-soft">{t("outlook.needsList")}</p>
      )}
    </>
  );
}

export function StartForm({
  choices: offered,
  first,
}: {
  choices: StartChoices;
  first: GameDraft;
}): ReactNode {
  const { t } = useTranslation("games");
  const router = useRouter();
  const action = useAction();
  const [choices, setChoices] = useState(offered);
  const [draft, setDraft] = useState(first);
  const isForLater = useRef(false);
  const sent = useRef<{ draft: GameDraft; plan: Plan }>(undefined);
  const plan = planOf(draft, choices, new Date());
  const change = (part: Partial<GameDraft>): void => {
    action.dismiss();
    const next = { ...draft, ...part };
    const isReseated =
      next.tableSize !== draft.tableSize ||
      (next.tableSize === null &&
        seatingOf(planOf(next, choices, new Date()).settings.rules) !== seatingOf(plan.settings.rules));
    setDraft(isReseated ? { ...next, arranged: null } : next);
  };
  const create = async (): Promise<void> => {
    // A retry must send the same request, although the minutes until the bell have changed.
    if (sent.current?.draft !== draft) sent.current = { draft, plan: planOf(draft, choices, new Date()) };
    const { id } = await api("POST", "/api/games", sent.current.plan.settings);
    router.push(isForLater.current ? "/games" : `/screen/${id}`);
  };

  const takeSaved = (classId: string, saved: SavedGroups): void =>
    setChoices((all) => ({
      ...all,
      classes: all.classes.map((it) => (it.id === classId ? { ...it, saved } : it)),
    }));

  const part = { draft, plan, change };
  return (
    <Form action={action} onSubmit={create} className="flex flex-col gap-4">
      <div className="grid gap-4 lg:grid-cols-[2fr_3fr]">
        <WordsSection {...part} sets={choices.sets} />
        <ClassSection {...part} classes={choices.classes} />
      </div>
      <SetUpSection {...part} />
      <StyleSection {...part}>
        <Options {...part} />
      </StyleSection>
      {(draft.classId !== null || !draft.usesDevices) && <Sides {...part} onSaved={takeSaved} />}
      <div
        data-bottom-bar
        className="card sticky bottom-2 flex flex-wrap items-center justify-end gap-x-3 gap-y-2 border-line-strong px-5 py-3"
      >
        <div role="status" className="min-w-0 grow basis-64">
          <Outlook plan={plan} />
        </div>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton
          action={action}
          size="large"
          className="order-last"
          onClick={() => (isForLater.current = false)}
        >
          <Play aria-hidden className="fill-current" />
          {t("start.now")}
        </SubmitButton>
        <SubmitButton
          action={{ ...action, isBusy: false }}
          look="secondary"
          onClick={() => (isForLater.current = true)}
        >
          {t("start.later")}
        </SubmitButton>
      </div>
    </Form>
  );
}
