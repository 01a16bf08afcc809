import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NotStartedNotice } from "@/app/_ui/old-browsers/not-started";
import { Translations } from "@/app/_ui/translations";
import { joinAddress } from "@/lib/games/seats/join-address";
import { loadMessages } from "@/lib/i18n/messages";
import { requestLocale } from "@/lib/i18n/request";
import { ownSeatInfo } from "../../own-seat";
import { PHONE_NAMESPACES } from "../../phone-namespaces";
import { Remote } from "./remote";

/** In the teacher's own language. */
export default async function RemotePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const seated = (await ownSeatInfo((await params).id)) ?? redirect("/join");
  const info = { ...seated, locale: await requestLocale() };
  return (
    <Translations namespaces={PHONE_NAMESPACES}>
      <Remote
        info={info}
        address={await joinAddress()}
        learnedMessages={await loadMessages(info.learnedLocale, ["rules"])}
      />
      <NotStartedNotice />
    </Translations>
  );
}
