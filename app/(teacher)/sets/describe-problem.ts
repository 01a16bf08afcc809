import type { TFunction } from "i18next";
import type { Problem } from "@/lib/problem";

/** For a check that runs in the browser as well as on the server. */
export function describeProblem(t: TFunction<"sets">, { code, values }: Problem): string {
  return (t as (key: string, values: object) => string)(code, values);
}
