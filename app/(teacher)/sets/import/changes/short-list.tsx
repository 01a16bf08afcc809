"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";

const FIRST_SHOWN = 8;
const STEP = 200;

/** A list that may have thousands of items, of which it shows more only when asked. */
export function ShortList<Item>(props: {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  const { t } = useTranslation("import");
  const [shown, setShown] = useState(FIRST_SHOWN);
  const rest = props.items.length - shown;
  return (
    <ul className="flex flex-col gap-1 wrap-anywhere">
      {props.items.slice(0, shown).map((item, index) => (
        <li key={index}>{props.children(item)}</li>
      ))}
      {rest > 0 && (
        <li>
          <Button onClick={() => setShown(shown + STEP)}>
            {t("changes.more", { total: Math.min(rest, STEP) })}
          </Button>
        </li>
      )}
    </ul>
  );
}
