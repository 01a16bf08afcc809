import { pictureResponse } from "@/app/api/picture-response";
import { studentPicture } from "@/lib/review/own-words";
import { studentRoute } from "../../student-route";

export const GET = studentRoute({ params: ["id"] }, async ({ student, params }) =>
  pictureResponse(await studentPicture(student, params.id)),
);
