import Negotiator from "negotiator";
import { canonicalLanguage } from "@/lib/text/language";

/**
 * The browser's first language with its region, whatever language the pages are in. It is the best clue to
 * the computer's paper size and list separator.
 */
export function browserLanguage(headers: Pick<Headers, "get">): string {
  const accepted = new Negotiator({ headers: { "accept-language": headers.get("accept-language") ?? "" } });
  return accepted.languages().map(canonicalLanguage).find(Boolean) ?? "en";
}
