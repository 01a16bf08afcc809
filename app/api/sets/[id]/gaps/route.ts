import { teacherRoute } from "@/app/api/respond";
import { requestLocale } from "@/lib/i18n/request";
import { gapsOf } from "@/lib/sets/help/gaps";

export const GET = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  gapsOf(teacher, params.id, await requestLocale()),
);
