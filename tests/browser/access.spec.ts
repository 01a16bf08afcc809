import { inADepartment } from "../support/access/department";
import { PAGES } from "../support/access/route-files";
import { ANYONE, DEPARTMENT_ROLES, requestsFor } from "../support/access/routes";
import { aSchool } from "../support/access/school";
import { expect, test } from "../support/browser";

/** Stands in each of the owner's names and words. */
const MARK = "Private";
/** What everyone in the department may read, and what its admin may read besides. */
const OPEN_TO = { colleague: /^teacher/, coTeacher: /^teacher/, admin: /^(teacher|class)/ };
/** Stands in a private set that the class has never used, though it has some of the class's words. */
const DRAFT_MARK = "Unseen";
const TURNED_AWAY = /^(40[134]|307 \/(sign-in(\?next=.*)?|join))$/;

test("each page and route lets in those whom the table names, and no one else", async ({ app }) => {
  // It asks every route in every role.
  test.slow();
  const [ownSchool, otherSchool] = await Promise.all(
    [MARK, ""].map((mark) => aSchool(app.loopbackUrl, (what) => what + mark)),
  );
  const school = await inADepartment(ownSchool, (what) => what + DRAFT_MARK);
  const other = otherSchool.actors;
  for (const cookie of other.seat.cookies) other.student.cookies.set(...cookie);
  const actors = { ...school.actors, otherTeacher: other.owner, otherChild: other.student };
  const requests = requestsFor(school);
  // If a made-up cookie could hold a personal code, it would be a way to guess them uncounted.
  expect([...actors.student.cookies.keys()]).toContain("hat-student");
  actors.visitor.cookies.set("hat-student", school.personalCode);

  // Faults are gathered, because Playwright takes longer over each `expect` than the app does over a refusal.
  const faults: string[] = [];
  async function send(who: string, { name, method, path, body, sees, isShared, namesClasses }, headers = {}) {
    const response = await actors[who].ask(method, path, body, headers);
    const text = await response.text();
    const label = `${name} as ${who}${isShared ? ", for a shared set" : ""}`;
    const marks = [...(sees.includes(who) ? [] : [MARK]), ...(who === "owner" ? [] : [DRAFT_MARK])];
    const seen = marks.flatMap((mark) => text.match(new RegExp(`\\w+${mark}`, "g")) ?? []);
    const open = OPEN_TO[namesClasses && who === "colleague" ? "admin" : who];
    const secret = seen.find((it) => !open?.test(it));
    if (secret) faults.push(`${label} gives away ${secret}`);
    return { label, status: response.status, location: response.headers.get("location") };
  }
  const ownersData = async () => ({
    ...(await actors.owner.do("GET", "/api/privacy/account")),
    exportedAt: null,
  });
  const before = await ownersData();

  await test.step("the others are refused", async () => {
    for (const request of requests) {
      const others = ANYONE.filter((it) => !request.may.includes(it));
      for (const { label, status, location } of await Promise.all(others.map((who) => send(who, request)))) {
        const answer = location ? `${status} ${location}` : String(status);
        if (status !== request.refusal && !TURNED_AWAY.test(answer))
          faults.push(`${label} is not refused: ${answer}`);
      }
    }
  });

  await test.step("another site is refused, even in the browser of someone who may", async () => {
    const isForLinks = ({ name }) => PAGES.includes(name) || /^GET \/(review\/card|api\/health)/.test(name);
    for (const request of requests.filter((it) => !isForLinks(it) && !it.takesOtherSites && !it.isShared)) {
      // A browser sends the first over plain http, and the second over https.
      for (const headers of [{ origin: "http://other.example" }, { "sec-fetch-site": "same-site" }]) {
        const { label, status } = await send(request.may[0] ?? "owner", { ...request, sees: [] }, headers);
        if (status !== 403) faults.push(`${label} from another site is answered ${status}`);
      }
    }
  });

  expect.soft(faults.splice(0)).toEqual([]);
  expect(await ownersData(), "none of that changed anything").toEqual(before);

  await test.step("those who may are answered", async () => {
    for (const request of requests) {
      // The department's roles add nothing where anyone may, and signing them all in again is slow.
      const all = request.may.filter((who) => request.may !== ANYONE || !DEPARTMENT_ROLES.includes(who));
      for (const who of request.once ? all.slice(-1) : all) {
        const { label, status } = await send(who, request);
        if (!(request.answers ?? [200]).includes(status)) faults.push(`${label} is answered ${status}`);
      }
      if (request.signsOut) await Promise.all([school.signInAgain(), otherSchool.signInAgain()]);
    }
  });
  expect(faults).toEqual([]);
});
