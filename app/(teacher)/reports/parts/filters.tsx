"use client";

import { SlidersHorizontal, X } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useOptimistic, useState, useTransition, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { WordText } from "@/app/_ui/word-text";
import { DAY_MS } from "@/lib/durations";
import { ALL_CLASSES, MODES, addressOf } from "@/lib/reports/address";
import type { FilterChoices } from "@/lib/reports/choices";
import type { Filter } from "@/lib/reports/filter";
import { browserZone, wallClock } from "@/lib/reports/zoned-time";

const PERIODS = { today: 1, week: 7, month: 30 } as const;

interface Props extends Pick<FilterChoices, "word" | "game"> {
  filter: Filter;
  options: Record<"class" | "set" | "topic" | "language", { id: string; name: string }[]>;
  needsClass: boolean;
}

function firstOfLast(days: number): string {
  const today = wallClock(browserZone())(new Date());
  return new Date(today.getTime() - (days - 1) * DAY_MS).toISOString().slice(0, 10);
}

/** The filter lives in the address, so a report can be bookmarked and the Back button works. */
export function Filters({ filter: applied, options, word, game, needsClass }: Props): ReactNode {
  const [{ t }, { t: rules }] = [useTranslation("reports"), useTranslation("rules")];
  const [router, path, query] = [useRouter(), usePathname(), useSearchParams()];
  const [filter, setFilter] = useOptimistic(applied);
  const [isLoading, startTransition] = useTransition();
  // On a phone the filters would push the answer off the screen.
  const [isOpen, setOpen] = useState(false);
  const folded = isOpen ? "" : "max-sm:hidden";
  const isHydrated = useHydrated();

  const go = (next: Filter): void =>
    startTransition(() => {
      setFilter(next);
      const zone = next.from || next.to ? browserZone() : undefined;
      const kept = { private: query.get("private") ?? undefined, skill: query.get("skill") ?? undefined };
      router.push(addressOf(path, { ...next, class: next.class ?? ALL_CLASSES, zone, ...kept }), {
        scroll: false,
      });
    });
  const change = (name: keyof Filter, value?: string): void => go({ ...filter, [name]: value || undefined });

  const choices = { ...options, mode: MODES.map((id) => ({ id, name: rules(`mode.${id}.name`) })) };
  const chosenClass = options.class.find(({ id }) => id === filter.class)?.name;
  const isNarrowed = Object.entries(filter).some(([key, value]) => value && key !== "class");
  const chip = (name: "word" | "game", label: ReactNode): ReactNode => (
    <Button size="small" onClick={() => change(name)} className="wrap-anywhere">
      {t(`filter.${name}`)} {label}
      <X role="img" aria-label={t("filter.remove")} />
    </Button>
  );
  return (
    <fieldset
      disabled={!isHydrated}
      aria-label={t("filter.title")}
      aria-busy={isLoading}
      className="flex min-w-0 flex-col gap-2 text-sm"
    >
      <Button
        size="small"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="self-start wrap-anywhere sm:hidden"
      >
        <SlidersHorizontal aria-hidden />
        {t("filter.title")}
        {chosenClass && <bdi className="font-medium">{chosenClass}</bdi>}
      </Button>
      <div className={`grid grid-cols-2 gap-x-3 gap-y-2 sm:grid-cols-4 lg:grid-cols-7 ${folded}`}>
        {(Object.keys(choices) as (keyof typeof choices)[]).map((name) => (
          <Field
            key={name}
            label={t(`filter.${name}`)}
            className={name === "class" ? "max-lg:col-span-2" : ""}
          >
            {(control) => (
              <select
                {...control}
                value={filter[name] ?? ""}
                onChange={({ target }) => change(name, target.value)}
              >
                {!(needsClass && name === "class") && <option value="">{t("filter.all")}</option>}
                {choices[name].map(({ id, name }) => (
                  <option key={id} value={id} dir="auto">
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        {(["from", "to"] as const).map((name) => (
          <Field key={name} label={t(`filter.${name}`)}>
            {(control) => (
              <input
                {...control}
                type="date"
                // A year that is still being typed falls outside these.
                min="2000-01-01"
                max="2999-12-31"
                ref={(input) =>
                  void (input && input !== document.activeElement && (input.value = filter[name] ?? ""))
                }
                onChange={({ target }) => target.validity.valid && change(name, target.value)}
              />
            )}
          </Field>
        ))}
      </div>
      <div className="flex flex-wrap items-center gap-1 print:hidden">
        {filter.word && word && chip("word", <WordText language={word.language}>{word.term}</WordText>)}
        {filter.game && game && chip("game", <bdi>{game.title}</bdi>)}
        {isNarrowed && (
          <Button size="small" look="quiet" onClick={() => go({ class: filter.class })}>
            {t("filter.clear")}
          </Button>
        )}
        <span role="status" className="me-auto px-2 text-ink-soft">
          {isLoading
            ? t("filter.loading")
            : filter.from && filter.to && filter.from > filter.to && t("filter.backwards")}
        </span>
        {(Object.keys(PERIODS) as (keyof typeof PERIODS)[]).map((period) => (
          <Button
            key={period}
            className={folded}
            size="small"
            look="quiet"
            onClick={() => go({ ...filter, from: firstOfLast(PERIODS[period]), to: undefined })}
          >
            {t(`filter.period.${period}`)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
