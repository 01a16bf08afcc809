import { launchRoute } from "@/app/api/lti/frame-route";
import { markup } from "@/app/api/lti/markup";
import { registerDynamically } from "@/lib/lti/dynamic-registration";

/** The specification's way of telling the LMS that it may close the frame or the window. */
const CLOSE = `document.querySelector("button").addEventListener("click", () =>
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));`;

export const GET = launchRoute<"token">(async ({ params, fields, origin, t }) => {
  await registerDynamically(params.token, fields, origin);
  return {
    title: t("registered.title"),
    body: markup`<p>${t("registered.next")}</p><button class="primary">${t("teacher.continue")}</button>`,
    script: CLOSE,
  };
});
