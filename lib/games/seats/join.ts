import { deviceOf } from "@/lib/access/device";
import { studentOfCode, type Student } from "@/lib/auth/student";
import { codeAllowances, throttled, type Origin } from "@/lib/auth/throttle";
import { Problem } from "@/lib/problem";
import { gameOfCode } from "./join-codes";
import { takeSeat } from "./seats";
import type { SeatChoice } from "./wanted-seat";

async function choiceIn(origin: Origin, student: Student | null, form: URLSearchParams): Promise<SeatChoice> {
  const [name, card] = [form.get("name"), form.get("card")];
  if (form.has("remote")) return { kind: "remote" };
  if (name !== null) return { kind: "name", name };
  if (form.has("table")) return { kind: "table", number: Number(form.get("table") || NaN) };
  if (form.has("player")) return { kind: "player", player: Number(form.get("player") || NaN) };
  const known = card === null ? student : await throttled(codeAllowances(origin), () => studentOfCode(card));
  if (!known) throw new Problem("play:problem.wrongCard");
  return { kind: "student", studentId: known.id };
}

/** Answers the join page's form. Returns the game's id. */
export async function joinGame(
  origin: Origin,
  student: Student | null,
  form: URLSearchParams,
): Promise<string> {
  if (!origin.device) throw new Problem("play:problem.noCookies");
  const gameId = await gameOfCode(origin, form.get("code") ?? "");
  if (!gameId) throw new Problem("play:problem.wrongCode", {}, 404);
  await takeSeat(deviceOf(origin.device), gameId, await choiceIn(origin, student, form));
  return gameId;
}
