import type { Welcome } from "@/lib/lti/student-launch";
import { hiddenFields, type FramePage } from "./frame-page";
import type { FrameCall } from "./frame-route";
import { markup } from "./markup";

/** Outside a frame cookies work, so there is nothing to wait for. */
const GO_ON_IF_UNFRAMED = `if (top === self) { const [form] = document.forms; form.target = ""; form.submit(); }`;

export function studentPage({ params, locale, t }: FrameCall, { name, title, ticket }: Welcome): FramePage {
  return {
    title: title ?? t("student.allWords"),
    body: markup`<p>${t("student.hello", { name })}</p>
<form method="post" action="/api/lti/${params.id}/open" target="_blank">${hiddenFields({ ticket, locale })}
<button class="primary">${t("student.start")}</button></form>
<p class="soft">${t("newTab")}</p>`,
    script: GO_ON_IF_UNFRAMED,
  };
}
