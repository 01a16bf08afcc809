import { inADepartment } from "../support/access/department";
import { aSchool } from "../support/access/school";
import { PASSWORD, expect, test } from "../support/browser";
import { actAs } from "../support/every-page";
import { button, snap } from "../support/projector";

test(
  "a class outlasts its first teacher's account, and its other teacher is told what will expire",
  { tag: "@full" },
  async ({ page, app }) => {
    const school = await inADepartment(
      await aSchool(app.loopbackUrl, (what) => what),
      (what) => `draft ${what}`,
    );
    const { owner, coTeacher } = school.actors;
    await coTeacher.do("PUT", "/api/account/retention", { password: PASSWORD, months: 3 });

    await actAs(page, app.url, owner, "en");
    await page.goto(`/settings/classes/${school.classId}`);
    await expect(page.getByText("kept until one of its teachers erases it")).toBeVisible();
    await snap(page, "shared-class-data");
    await page.goto("/settings");
    await button(page, "Erase my account").click();
    await expect(page.getByRole("dialog")).toContainText("A class that has another teacher stays");
    await snap(page, "erase-member");
    await page.getByRole("dialog").getByLabel("Your password").fill(PASSWORD);
    await button(page, "Erase for good").click();
    await page.waitForURL(/erased=account/);

    await actAs(page, app.url, coTeacher, "en");
    await page.goto(`/classes/${school.classId}`);
    await expect(page.getByText(/erased once they are older than 3 months/)).toBeVisible();
    await snap(page, "retention-coming");
    await page.goto(`/screen/${school.gameId}`);
    await expect(button(page, "Teacher")).toBeVisible();
  },
);
