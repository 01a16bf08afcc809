import { describeProblem } from "@/lib/i18n/request";
import type { ClassStatus } from "@/lib/lti/class-status";
import { NEW_CLASS } from "@/lib/lti/courses";
import type { SetChoice, TeacherStep } from "@/lib/lti/teacher-steps";
import { troubleProblem } from "@/lib/lti/trouble";
import { hiddenFields, type FramePage } from "./frame-page";
import type { FrameCall } from "./frame-route";
import { markup, type Markup } from "./markup";

const SETS_WITHOUT_SEARCH = 8;
const SEARCH = `document.querySelector("[type=search]")?.addEventListener("input", ({ target }) => {
  const plain = (text) => text.normalize("NFD").replace(/\\p{M}/gu, "").toLowerCase();
  for (const row of document.querySelectorAll("li")) row.hidden = !plain(row.textContent).includes(plain(target.value.trim()));
});`;

type Call = FrameCall & { pass: string };

/** A form that leads to the next step, in the frame. */
function stepForm({ params, pass, locale }: Call, content: Markup): Markup {
  return markup`<form method="post" action="/api/lti/${params.id}/teach">${hiddenFields({ pass, locale })}${content}</form>`;
}

function continueForm(call: Call): Markup {
  return stepForm(call, markup`<button>${call.t("teacher.continue")}</button>`);
}

async function statusLines({ t, locale }: Call, status: ClassStatus | null): Promise<Markup> {
  if (!status) return markup``;
  const { className, students, rosterTrouble, activities } = status;
  const waiting = activities.reduce((sum, activity) => sum + activity.waiting, 0);
  const trouble = rosterTrouble && (await describeProblem(troubleProblem(rosterTrouble), locale));
  return markup`<p class="soft">${t("teacher.class", { name: className, students })}</p>
${trouble && markup`<p class="note">${t("status.rosterTrouble", { reason: trouble })}</p>`}
${waiting > 0 && markup`<p class="note">${t("status.waiting", { number: waiting })}</p>`}`;
}

function linkPage(call: Call): FramePage {
  const { params, pass, locale, t } = call;
  return {
    title: t("link.title"),
    body: markup`<p>${t("link.why")}</p>
<form method="post" action="/api/lti/${params.id}/open" target="_blank">${hiddenFields({ pass, locale })}
<button class="primary">${t("link.begin")}</button></form>
<p class="soft">${t("link.then")}</p>${continueForm(call)}`,
  };
}

function classPage(call: Call, course: string, classes: { id: string; name: string }[]): FramePage {
  const { t } = call;
  const rows = classes.map(
    ({ id, name }) => markup`<li><button name="classId" value="${id}"><bdi>${name}</bdi></button></li>`,
  );
  const choices = markup`<button class="primary" name="classId" value="${NEW_CLASS}">${t("teacher.newClass")}</button>
<p class="soft">${t("teacher.orExisting")}</p><ul>${rows}</ul>`;
  return {
    title: t("teacher.whichClass"),
    body: markup`<p><bdi>${course}</bdi></p>${stepForm(call, choices)}`,
  };
}

function setChoices(call: Call, sets: SetChoice[]): Markup {
  const { t } = call;
  if (sets.length === 0) {
    return markup`<p>${t("teacher.noSets")}</p>
<a class="primary" href="/sets" target="_blank">${t("teacher.makeSet")}</a>${continueForm(call)}`;
  }
  const rows = sets.map(({ id, title, topic, wordCount }) => {
    const facts = markup`${topic && markup`<bdi>${topic}</bdi> · `}${t("teacher.words", { number: wordCount })}`;
    return markup`<li><button name="setId" value="${id}"><bdi>${title}</bdi> <small>${facts}</small></button></li>`;
  });
  const search = markup`<input type="search" aria-label="${t("teacher.search")}" placeholder="${t("teacher.search")}">`;
  return markup`${sets.length > SETS_WITHOUT_SEARCH && search}${stepForm(call, markup`<ul>${rows}</ul>`)}`;
}

export async function teacherPage(call: Call, next: TeacherStep): Promise<FramePage> {
  const { t } = call;
  switch (next.step) {
    case "link":
      return linkPage(call);
    case "class":
      return classPage(call, next.course, next.classes);
    case "pick":
      return {
        title: t("teacher.pick"),
        body: markup`${await statusLines(call, next.status)}${setChoices(call, next.sets)}`,
        script: SEARCH,
      };
    case "return":
      return {
        title: t("teacher.returning"),
        body: markup`<form method="post" action="${next.returnUrl}">${hiddenFields({ JWT: next.token })}
<button class="primary">${t("teacher.continue")}</button></form>`,
        script: "document.forms[0].submit();",
      };
    case "overview":
      return {
        title: next.title,
        body: markup`<p>${t("teacher.ready")} ${t("grading")}</p>${await statusLines(call, next.status)}
<a class="primary" href="/classes/${next.status?.classId}/review" target="_blank">${t("teacher.progress")}</a>`,
      };
  }
}
