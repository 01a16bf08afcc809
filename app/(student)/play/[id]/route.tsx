import { Message, PhoneFrame, PhoneMain } from "@/app/_play/phone/phone-parts";
import { NotStartedText } from "@/app/_ui/old-browsers/not-started-text";
import { PolyfillsScript } from "@/app/_ui/old-browsers/polyfills";
import { messagesJson } from "@/lib/i18n/messages";
import { getT } from "@/lib/i18n/request";
import { ownSeatInfo } from "../../own-seat";
import { PHONE_NAMESPACES } from "../../phone-namespaces";
import { phoneFile, plainPage } from "../../plain-page";

/** In the projector's language, so that teams and cards have one name in the room. `main.tsx` takes it from here. */
export const GET = plainPage<{ id: string }>(async ({ params, nonce }) => {
  const info = await ownSeatInfo(params.id);
  if (!info) return { redirect: "/join" };
  const { locale, learnedLocale, theme } = info;
  const [t, common] = [await getT("screen", locale), await getT("common", locale)];
  const texts = {
    messages: await messagesJson(locale, ["common", ...PHONE_NAMESPACES]),
    "learned-messages": await messagesJson(learnedLocale, ["rules"]),
  };
  const body = (
    <>
      <div id="game" data-info={JSON.stringify(info)}>
        <PhoneFrame theme={theme} locale={locale}>
          <PhoneMain>
            <h1 className="sr-only">{common("appName")}</h1>
            <Message picture="🎩" title={t("link.opening")} />
          </PhoneMain>
        </PhoneFrame>
        {await NotStartedText({ locale })}
      </div>
      {Object.entries(texts).map(([id, json]) => (
        <script
          key={id}
          id={id}
          type="application/json"
          nonce={nonce}
          dangerouslySetInnerHTML={{ __html: json }}
        />
      ))}
      <PolyfillsScript nonce={nonce} />
      <script defer src={phoneFile("main.js")} nonce={nonce} />
    </>
  );
  return { body };
});
