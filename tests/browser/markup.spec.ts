import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { EXPORT_TABLES as REPORT_SHEETS } from "../../lib/reports/export-tables";
import { PRINTOUTS as PRINT_SHEETS } from "../../lib/sets/print/options";
import { asHeadOfDepartment } from "../support/access/department";
import { aSchool } from "../support/access/school";
import { expect, expectAccessible, test } from "../support/browser";
import { expectLaidOut, pagesOf, visit } from "../support/every-page";
import { IS_FULL_RUN } from "../support/full-run";

/** A formula, the end of an attribute and of a script, an element, and what i18next would fill in. */
const MARKUP = `=1+1"'></script><u id=live>{{count}}$t(appName)`;
const named = (what: string) => `${MARKUP}${what}`;
const SHOW_NO_NAME =
  /^GET \/(sign-in|sign-up|password|join|settings\/lms(\/link)?|screen\/expired|review\/(school|games\/\[id\])|(sets|classes)\/new|sets\/(library|from-text)|games\/paste)?$/;

// Arabic runs the other way. The sweep on a phone covers left to right.
for (const locale of IS_FULL_RUN ? ["ar", "en"] : ["ar"]) {
  test(`every page is accessible on a laptop, markup stays text, and nothing is asked of another host, in ${locale} @full`, async ({
    app,
    context,
    page,
  }) => {
    const school = await asHeadOfDepartment(await aSchool(app.loopbackUrl, named, locale), named);
    const pages = pagesOf(school);
    const print = pages.find(({ name }) => name.endsWith("/print"))!;
    const prints = PRINT_SHEETS.slice(1).map((sheet) => ({ ...print, path: `${print.path}?sheet=${sheet}` }));
    const origins = new Set<string>();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));

    for (const request of [...pages, ...prints]) {
      const { name, path } = request;
      const response = await visit(page, app.url, school, request, locale);
      expect
        .soft(response!.headers()["content-security-policy"], path)
        .toMatch(/^default-src 'self';(?!.*(\*|http))/);
      if (!SHOW_NO_NAME.test(name))
        await expect.soft(page.locator("body"), path).toContainText(MARKUP, { timeout: 5000 });
      await expect.soft(page.locator("#live"), path).toHaveCount(0);
      if (prints.includes(request)) continue;
      await expectLaidOut(page, name, locale);
      await test.step(name, () => expectAccessible(page, expect.soft));
    }
    expect([...origins].filter((origin) => origin !== "null")).toEqual([app.url]);
  });
}

test("in every export markup stays text @full", async ({ app }) => {
  const { actors, setId, classId, studentId } = await aSchool(app.loopbackUrl, named);
  async function download(path: string) {
    const response = await actors.owner.ask("GET", path);
    expect(response.headers.get("content-disposition"), path).toMatch(/^attachment; filename="[^"<>]+"; /);
    expect(response.headers.get("x-content-type-options"), path).toBe("nosniff");
    return new Uint8Array(await response.arrayBuffer());
  }
  const set = `/api/sets/${setId}/export?format=`;
  const report = `/api/reports/export?class=${classId}`;

  for (const path of [`${set}csv`, ...REPORT_SHEETS.map((sheet) => `${report}&csv=${sheet}`)]) {
    const cells = Papa.parse<string[]>(strFromU8(await download(path))).data.flat();
    // No one in this school has answered on a device.
    if (!path.endsWith("answers")) expect(cells.join(), path).toContain(MARKUP);
    expect(
      cells.filter((cell) => cell.startsWith("=")),
      path,
    ).toEqual([]);
  }
  for (const path of [`${set}xlsx`, report]) {
    const xml = Object.values(unzipSync(await download(path)))
      .map((part) => strFromU8(part))
      .join();
    expect(xml, path).toContain("&lt;u id=live");
    expect(xml, path).not.toMatch(/<f[ >]|<u id/);
  }
  expect(strFromU8(await download(`${set}anki`))).toContain("#html:false");
  expect(strFromU8(await download(`${set}quizlet`))).toContain(
    `${named("terma")}\t${named("translationa")}\n`,
  );
  for (const path of ["account", `classes/${classId}`, `students/${studentId}`]) {
    const data = JSON.parse(strFromU8(await download(`/api/privacy/${path}`)));
    expect((data.student ?? (data.class ?? data.classes[0]).students[0]).name).toBe(named("A"));
  }
});
