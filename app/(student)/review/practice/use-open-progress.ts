import { useMemo } from "react";
import { readSetting, useSetting, writeSetting } from "@/app/_ui/device-settings";
import { parseProgress, progressText, type OpenProgress } from "@/lib/review/open/progress";

const NAME = "practice";

type Change = (progress: OpenProgress) => OpenProgress;

/** It reads the storage again, because another tab may have written since this one was drawn. */
function changeProgress(change: Change): void {
  writeSetting(NAME, progressText(change(parseProgress(readSetting(NAME)))));
}

export function useOpenProgress(): [OpenProgress, (change: Change) => void] {
  const text = useSetting(NAME);
  return [useMemo(() => parseProgress(text), [text]), changeProgress];
}
