// Starts the student's game page, from what `[id]/route.tsx` wrote into it. It is one file, so a phone that has
// opened the game needs no other script, whatever becomes of the Wi-Fi or of the app's version.
import "@fontsource-variable/nunito/index.css";
import "@/app/theme.css";
import type { ResourceLanguage } from "i18next";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { FaultMessage } from "@/app/_ui/fault-message";
import type { GameInfo } from "@/lib/games/live/screen-info";
import { createI18n } from "@/lib/i18n/instance";
import { StudentDevice } from "./student-device";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

const messagesIn = (id: string): ResourceLanguage => JSON.parse(element(id).textContent) as ResourceLanguage;
const info = JSON.parse(element("game").dataset.info ?? "") as GameInfo;
const i18n = createI18n(info.locale, messagesIn("messages"));

const root = createRoot(element("game"), {
  onUncaughtError(error) {
    reportError(error);
    const text = i18n.t("common:fault", { returnObjects: true });
    // The seat outlasts a reload.
    root.render(<FaultMessage {...text} onRetry={() => location.reload()} />);
  },
});
root.render(
  <I18nextProvider i18n={i18n}>
    <StudentDevice info={info} learnedMessages={messagesIn("learned-messages")} />
  </I18nextProvider>,
);
