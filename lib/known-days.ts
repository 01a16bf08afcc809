/** A student knows a word once it is expected to last this many days. Review and the season both go by it. */
export const KNOWN_DAYS = 7;
