"use client";

import { ListPlus, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import { addressOf } from "@/lib/reports/address";
import { Form, SubmitButton } from "../form";
import { Notice } from "../notice";
import { useAction } from "../use-action";

/** A class's name is cut to this length, to leave room for the rest of the set's title in every language. */
const NAME_IN_TITLE = 35;

interface Props {
  wordIds: string[];
  /** The class that is to play them. */
  schoolClass?: { id: string; name: string; archivedAt: Date | null };
  /** The words come from all classes together, so the teacher chooses who plays them on the start page. */
  isPooled?: boolean;
}

export function HardestButtons({ wordIds, schoolClass, isPooled }: Props): ReactNode {
  const { t } = useTranslation("reports");
  const router = useRouter();
  const action = useAction();
  const [plays, setPlays] = useState(true);
  // The words of an archived class go to the start page, where the teacher chooses who plays them.
  const players = schoolClass?.archivedAt ? undefined : schoolClass;
  const needsStartPage = isPooled || players !== schoolClass;
  const make = async (): Promise<void> => {
    const title = schoolClass
      ? t("reteach.classSetTitle", { name: [...schoolClass.name].slice(0, NAME_IN_TITLE).join("") })
      : t("reteach.setTitle");
    const classId = players?.id;
    const { setIds, gameId } = await api("POST", "/api/reports/hardest", {
      wordIds,
      title,
      classId,
      plays: plays && !needsStartPage,
    });
    const [set, ...more] = setIds;
    if (plays) router.push(gameId ? `/screen/${gameId}` : addressOf("/games/new", { set, class: classId }));
    else router.push(more.length > 0 ? "/sets" : `/sets/${set}`);
  };
  return (
    <Form action={action} onSubmit={make} className="mt-1 flex flex-wrap items-center gap-3 print:hidden">
      <SubmitButton
        action={{ ...action, isBusy: action.isBusy && plays }}
        onClick={() => setPlays(true)}
        className="wrap-anywhere"
      >
        <Play aria-hidden className="fill-current" />
        {players ? t("reteach.playWith", { name: players.name }) : t("reteach.play")}
      </SubmitButton>
      <SubmitButton
        action={{ ...action, isBusy: action.isBusy && !plays }}
        look="secondary"
        onClick={() => setPlays(false)}
      >
        <ListPlus aria-hidden />
        {t("reteach.makeSet")}
      </SubmitButton>
      <Notice tone="problem">{action.problem}</Notice>
    </Form>
  );
}
