// Assignment and Grade Services 2.0.
import { z } from "zod";
import { spend, takeBack } from "@/lib/auth/throttle";
import { db } from "@/lib/db/client";
import type { LmsActivity, LmsGrade, LmsPlatform } from "@/lib/db/generated/client";
import { checkSuccess, jsonOf } from "./call-lms";
import { address, identifier } from "./fields";
import { callService, readAllPages } from "./services";
import { troubleProblem } from "./trouble";
import { FULL_SCORE, SCOPE } from "./vocabulary";

const COLUMN_TYPE = "application/vnd.ims.lis.v2.lineitem+json";
const column = z.object({ id: address, resourceLinkId: identifier.nullish().catch(null) });

type Activity = LmsActivity & { set: { title: string } };

function parsed(url: string | null): URL {
  if (!url || !URL.canParse(url)) throw troubleProblem("unreadable");
  return new URL(url);
}

async function findOrMakeColumn(platform: LmsPlatform, activity: Activity): Promise<string> {
  const { resourceLinkId, setId, set } = activity;
  const [all, filtered] = [parsed(activity.columnsUrl), parsed(activity.columnsUrl)];
  filtered.searchParams.set("resource_link_id", resourceLinkId);
  const columns = await readAllPages(platform, {
    scope: SCOPE.columns,
    address: filtered.href,
    mediaType: "application/vnd.ims.lis.v2.lineitemcontainer+json",
    page: z.array(column),
  });
  // An LMS may ignore the filter.
  const found = columns.find((it) => it.resourceLinkId === resourceLinkId);
  if (found) return found.id;
  const reply = await callService(platform, SCOPE.columns, all.href, {
    headers: { "Content-Type": COLUMN_TYPE, Accept: COLUMN_TYPE },
    body: JSON.stringify({ label: set.title, scoreMaximum: FULL_SCORE, resourceLinkId, resourceId: setId }),
  });
  return jsonOf(reply, column).id;
}

/** For an LMS that leaves it to the tool to make an activity's column. One request at a time may, or there would be two. */
async function columnOf(platform: LmsPlatform, activity: Activity): Promise<string> {
  if (activity.columnUrl) return activity.columnUrl;
  const turn = await spend([{ key: `lms column ${activity.id}`, most: 1 }]);
  if (!turn) throw troubleProblem("away");
  try {
    const columnUrl = await findOrMakeColumn(platform, activity);
    await db().lmsActivity.updateMany({ where: { id: activity.id }, data: { columnUrl } });
    return columnUrl;
  } finally {
    await takeBack(turn);
  }
}

export async function postScore(
  platform: LmsPlatform,
  activity: Activity,
  subject: string,
  { score, earnedAt }: LmsGrade,
): Promise<void> {
  // Moodle's addresses have a query, which must stay at the end.
  const url = parsed(await columnOf(platform, activity));
  url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
  const body = {
    userId: subject,
    scoreGiven: score,
    scoreMaximum: FULL_SCORE,
    activityProgress: score === FULL_SCORE ? "Completed" : "InProgress",
    // Moodle and Canvas drop the score of a result that is still pending.
    gradingProgress: "FullyGraded",
    // Both refuse a time that is not after the last one, so a second try needs a new one.
    timestamp: new Date().toISOString(),
    // Work that was done in time is not marked late because the LMS was away.
    submission: { submittedAt: earnedAt.toISOString() },
    "https://canvas.instructure.com/lti/submission": { prioritize_non_tool_grade: true },
  };
  const headers = { "Content-Type": "application/vnd.ims.lis.v1.score+json", Accept: "*/*" };
  checkSuccess(await callService(platform, SCOPE.score, url.href, { headers, body: JSON.stringify(body) }));
}
