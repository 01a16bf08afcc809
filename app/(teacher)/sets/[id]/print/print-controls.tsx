"use client";

import { LoaderCircle, Printer } from "lucide-react";
import { useRouter } from "next/navigation";
import { useOptimistic, useTransition, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { LocaleOptions } from "@/app/_ui/locale-picker";
import { printWhenReady } from "@/app/_ui/print/print-when-ready";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { localeOf } from "@/lib/i18n/locales";
import { PAPERS, PRINTOUTS, printQuery, type PrintOptions, type Printout } from "@/lib/sets/print/options";

type Tick = "colour" | "translations" | "clues" | "captions";

const TICKS: Record<Printout, Tick[]> = {
  slips: ["translations", "clues", "colour"],
  pictures: ["captions", "colour"],
  blank: ["colour"],
  study: [],
  numbers: ["translations", "clues"],
  cards: [],
};

interface Props {
  options: PrintOptions;
  hasTranslations: boolean;
  hasClues: boolean;
  isEmpty: boolean;
}

export function PrintControls({ options: shown, hasTranslations, hasClues, isEmpty }: Props): ReactNode {
  const { t } = useTranslation("print");
  const router = useRouter();
  const isHydrated = useHydrated();
  const [isBusy, startTransition] = useTransition();
  const [options, setOptions] = useOptimistic(shown);
  const isOffered = { translations: hasTranslations, clues: hasClues, colour: true, captions: true };
  const ticks = TICKS[options.sheet].filter((tick) => isOffered[tick]);

  const change = (changes: Partial<PrintOptions>): void =>
    startTransition(() => {
      const next = { ...options, ...changes };
      setOptions(next);
      router.replace(printQuery(next), { scroll: false });
    });
  const print = (): void => startTransition(printWhenReady);

  return (
    <fieldset disabled={!isHydrated} className="flex min-w-0 flex-col gap-4 print:hidden">
      <Button look="primary" disabled={isEmpty} aria-busy={isBusy} onClick={isBusy ? undefined : print}>
        {isBusy ? <LoaderCircle aria-hidden className="animate-spin" /> : <Printer aria-hidden />}
        {t("print")}
      </Button>
      <fieldset className="card min-w-0 p-1">
        <legend className="sr-only">{t("what")}</legend>
        {PRINTOUTS.map((printout) => (
          <label
            key={printout}
            className="flex cursor-pointer items-center gap-3 rounded-xl px-3 py-1 leading-tight hover:bg-paper has-checked:bg-accent-wash"
          >
            <input
              type="radio"
              name="sheet"
              className="size-4 shrink-0"
              checked={options.sheet === printout}
              onChange={() => change({ sheet: printout })}
            />
            <span>
              <span className="block font-extrabold">{t(`sheet.${printout}.name`)}</span>
              <span className="text-sm text-ink-soft">{t(`sheet.${printout}.detail`)}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div className="grid grid-cols-2 gap-3">
        <Field label={t("paper.label")}>
          {(control) => (
            <select
              {...control}
              value={options.paper}
              onChange={({ target }) => change({ paper: PAPERS[target.selectedIndex] })}
            >
              {PAPERS.map((paper) => (
                <option key={paper} value={paper}>
                  {t(`paper.${paper}`)}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={t("locale")}>
          {(control) => (
            <select
              {...control}
              value={options.locale}
              onChange={({ target }) => change({ locale: localeOf(target.value) })}
            >
              <LocaleOptions />
            </select>
          )}
        </Field>
      </div>
      {ticks.map((tick) => (
        <label key={tick} className="flex cursor-pointer gap-3 leading-tight">
          <input
            type="checkbox"
            className="size-5 shrink-0"
            checked={options[tick]}
            onChange={({ target }) => change({ [tick]: target.checked })}
          />
          <span>
            <span className="block font-bold">{t(tick)}</span>
            {tick === "colour" && <span className="text-sm text-ink-soft">{t("colourHint")}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
