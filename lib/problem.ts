import type { ParseKeys } from "i18next";

/** A message's key, with its namespace: `"problems:notFound"`, `"sets:problem.tooManyWords"`. */
export type ProblemCode = Extract<
  ParseKeys<
    [
      "common",
      "problems",
      "home",
      "library",
      "sets",
      "shelf",
      "text",
      "classes",
      "games",
      "play",
      "reports",
      "review",
      "account",
      "cover",
      "lms",
      "department",
      "year",
    ]
  >,
  `problems:${string}` | `${string}:problem.${string}`
>;

/** Something the user asked for that cannot be done. They are told why, in their own language. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly code: ProblemCode,
    readonly values: Record<string, string | number> = {},
    readonly status = 400,
  ) {
    super(code);
  }
}

/** Also the answer for another teacher's data, so that an id gives nothing away. */
export function notFound(): Problem {
  return new Problem("problems:notFound", {}, 404);
}

/** By name, because Next may load the class more than once. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}
