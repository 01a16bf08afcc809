import OpenAI, { APIConnectionError, APIError, APIUserAbortError } from "openai";
import { Problem } from "@/lib/problem";
import type { DraftSettings } from "./settings";

function problemOf(error: unknown, deadline: AbortSignal): Problem {
  if (deadline.aborted || error instanceof APIUserAbortError)
    return new Problem("sets:problem.draftSlow", {}, 424);
  if (error instanceof APIConnectionError) return new Problem("sets:problem.draftUnreachable", {}, 424);
  if (!(error instanceof APIError)) return new Problem("sets:problem.draftUnusable", {}, 424);
  // The service's own message is not passed on, since it may quote the school's key.
  return new Problem("sets:problem.draftRefused", { status: String(error.status) }, 424);
}

/** Returns the text of the model's reply. Every way in which the service can fail becomes a `Problem`. */
export async function askModel(
  { DRAFT_URL, DRAFT_MODEL, DRAFT_KEY }: DraftSettings,
  { instructions, input }: { instructions: string; input: string },
  deadline: AbortSignal,
): Promise<string> {
  // Each credential is given, because the client would otherwise send those that it finds in the environment.
  const client = new OpenAI({
    baseURL: DRAFT_URL,
    apiKey: DRAFT_KEY ?? "none",
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 1,
    logLevel: "off",
  });
  try {
    // No response format or temperature is asked for, because many compatible services refuse one or the other.
    const { choices } = await client.chat.completions.create(
      {
        model: DRAFT_MODEL,
        messages: [
          { role: "system", content: instructions },
          { role: "user", content: input },
        ],
      },
      { signal: deadline },
    );
    return choices[0]?.message.content ?? "";
  } catch (error) {
    throw problemOf(error, deadline);
  }
}
