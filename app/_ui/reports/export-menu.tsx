"use client";

import { Download, FileSpreadsheet, FileText, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/client/api";
import { addressOf } from "@/lib/reports/address";
import { EXPORT_TABLES, type ExportTable } from "@/lib/reports/export-tables";
import type { Filter } from "@/lib/reports/filter";
import { browserZone } from "@/lib/reports/zoned-time";
import { Button } from "../button";
import { Menu, MenuItem } from "../menu";
import { Notice } from "../notice";
import { useAction } from "../use-action";
import { useHydrated } from "../use-hydrated";

/** The download's object URL is kept this long, so that the browser has time to save the file. */
const KEPT_MS = 60_000;

/**
 * The file is fetched rather than linked to, so that a slow export can show progress and a refused one its reason.
 */
async function save(address: string): Promise<void> {
  try {
    const response = await fetch(address);
    if (!response.ok) {
      const { error } = (await response.json()) as { error: { code: string; message: string } };
      throw new ApiError(error.message, error.code);
    }
    const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(String(error));
  }
}

export function ExportMenu({ filter }: { filter: Filter }): ReactNode {
  const { t } = useTranslation("reports");
  const action = useAction();
  const isHydrated = useHydrated();
  const run = (csv?: ExportTable): void =>
    action.run(() =>
      save(addressOf("/api/reports/export", { ...filter, zone: filter.zone ?? browserZone(), csv })),
    );
  const button = (
    <Button disabled={!isHydrated} aria-busy={action.isBusy}>
      {action.isBusy ? <LoaderCircle aria-hidden className="animate-spin" /> : <Download aria-hidden />}
      {t("export.title")}
    </Button>
  );
  return (
    <>
      <Notice tone="problem">{action.problem}</Notice>
      <Menu button={button}>
        <MenuItem Icon={FileSpreadsheet} onSelect={() => run()}>
          {t("export.workbook")}
        </MenuItem>
        {EXPORT_TABLES.map((table) => (
          <MenuItem key={table} Icon={FileText} onSelect={() => run(table)}>
            {t("export.csv", { name: t(`export.sheet.${table}`) })}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
