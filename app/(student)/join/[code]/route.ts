import { faultPage } from "@/app/api/fault-page";
import { problemFor } from "@/app/api/server-problem";
import { currentOrigin } from "@/lib/auth/origin";
import { currentStudent } from "@/lib/auth/student-session";
import { currentDevice } from "@/lib/games/seats/device-session";
import { gameOfCode } from "@/lib/games/seats/join-codes";
import { joinChoices, standingProblem } from "@/lib/games/seats/join-page";
import { isProblem } from "@/lib/problem";
import { joinPage, redirectTo } from "../join-page";
import { askForCode } from "../join-parts";
import { offerRemote, whoAreYou } from "./who-are-you";

async function answer(request: Request, code: string): Promise<Response> {
  const { problem, remote, name } = Object.fromEntries(new URL(request.url).searchParams);
  const gameId = await gameOfCode(await currentOrigin(), code);
  if (!gameId) return joinPage(await askForCode("play:problem.wrongCode", code));
  if (remote !== undefined) return joinPage(await offerRemote(code, problem));
  const choices = await joinChoices(await currentDevice(), await currentStudent(), gameId);
  const standing = standingProblem(problem, choices);
  if (choices.ownSeat && !standing)
    return redirectTo(`/${choices.ownSeat === "remote" ? "remote" : "play"}/${gameId}`);
  return joinPage(await whoAreYou({ code, choices, problem: standing, typedName: name }));
}

export async function GET(
  request: Request,
  context: { params: Promise<{ code: string }> },
): Promise<Response> {
  const { code } = await context.params;
  try {
    return await answer(request, code);
  } catch (error) {
    return isProblem(error) ? joinPage(await askForCode(error.code, code)) : faultPage(problemFor(error));
  }
}
