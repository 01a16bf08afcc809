import type { NextYear, YearDraft } from "@/lib/classes/new-year/draft";
import type { YearOverview } from "@/lib/classes/new-year/overview";

/** What each step of the new school year is given. */
export interface StepProps {
  overview: YearOverview;
  year: NextYear;
  change: (update: (draft: YearDraft) => YearDraft) => void;
}
