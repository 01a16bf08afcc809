import { Pencil, Sparkles } from "lucide-react";
import { useRouter } from "next/navigation";
import { useMemo, useState, type Dispatch, type ReactNode, type SetStateAction } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { useDraftKey, useForgetDraft } from "@/app/_ui/drafts/draft";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { LanguageField } from "@/app/_ui/languages/language-field";
import { Notice } from "@/app/_ui/notice";
import { useAction, type Action } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { LEXICON_LEVELS, type LexiconLevel } from "@/lib/lexicon/concept";
import { LIMITS } from "@/lib/limits";
import type { Passage } from "@/lib/sets/from-text/passage";
import { afterTap, untaken, type Pick } from "@/lib/sets/from-text/picks";
import { PassageView } from "./passage-view";
import { PickRow } from "./pick-row";
import { useLookUps } from "./use-look-ups";

const ROWS_AT_ONCE = 50;

/** What is missing has not been chosen by the teacher. */
export interface Settings {
  level: LexiconLevel;
  title?: string;
  language?: string;
  translationLanguage?: string;
}

interface Props {
  passage: Passage;
  picks: Pick[];
  settings: Settings;
  translationLanguage: string;
  reading: Action;
  setPicks: Dispatch<SetStateAction<Pick[]>>;
  onSettings: (changed: Partial<Settings>) => void;
  onEdit: () => void;
}

/** The text's own title, or else its first words. */
function titleOf({ text, sentences, words }: Passage): string {
  const end = sentences[0]?.[1] ?? 0;
  return text.slice(0, end <= 60 ? end : words.findLast(([, last]) => last <= 40)?.[1] || 40).trim();
}

export function Picker(props: Props): ReactNode {
  const { passage, picks, settings, translationLanguage, reading, setPicks, onSettings } = props;
  const { t } = useTranslation(["text", "sets", "import"]);
  const router = useRouter();
  const saving = useAction();
  const [draftKey, forgetDraft] = [useDraftKey(), useForgetDraft()];
  const [rowCount, setRowCount] = useState(ROWS_AT_ONCE);
  const lookUps = useLookUps(passage, picks, translationLanguage);
  const suggested = useMemo(
    () => passage.suggestions.filter(({ level }) => level === settings.level).map(({ span }) => span),
    [passage, settings.level],
  );
  const language = settings.language ?? passage.language;
  const left = untaken(suggested, picks);

  const save = async (): Promise<void> => {
    // The set has the words in the text's order.
    const entries = picks
      .map(({ span }, at) => ({ start: span[0], entry: lookUps.found[at]?.entry }))
      .sort((a, b) => a.start - b.start)
      .flatMap(({ entry }) => entry ?? []);
    const title = settings.title?.trim() || titleOf(passage);
    const set = { title, language, translationLanguage, entries };
    const { id } = await api("POST", "/api/sets", set, { key: draftKey() });
    forgetDraft();
    router.replace(`/sets/from-text?saved=${id}`);
  };

  return (
    <div className="grid items-start gap-5 *:min-w-0 lg:grid-cols-[3fr_2fr]">
      <section className="card flex flex-col gap-3 p-5">
        <div className="flex flex-wrap items-center gap-2">
          <div role="group" aria-label={t("level")} className="flex flex-wrap items-center gap-1">
            <span aria-hidden className="me-1 font-bold">
              {t("level")}
            </span>
            {LEXICON_LEVELS.map((level) => (
              <Button
                key={level}
                look={level === settings.level ? "primary" : "secondary"}
                size="small"
                aria-pressed={level === settings.level}
                onClick={() => onSettings({ level })}
              >
                {level}
              </Button>
            ))}
          </div>
          <Button
            size="small"
            disabled={left.length === 0}
            onClick={() => setPicks([...left.map((span) => ({ span })), ...picks])}
          >
            <Sparkles aria-hidden />
            {t("takeAll", { number: left.length })}
          </Button>
          <Button look="quiet" size="small" className="ms-auto" onClick={props.onEdit}>
            <Pencil aria-hidden />
            {t("edit")}
          </Button>
        </div>
        <p className="text-sm text-ink-soft">{t("how")}</p>
        <PassageView
          passage={passage}
          picked={picks.map(({ span }) => span)}
          suggested={suggested}
          label={t("input.label")}
          onTap={(word) => setPicks((all) => afterTap(passage, all, word, suggested))}
        />
      </section>
      <div className="card flex flex-col gap-3 p-5">
        <Form action={saving} onSubmit={save} className="grid gap-3 *:min-w-0 sm:grid-cols-2">
          <Field label={t("sets:detail.title")} className="col-span-full">
            {(control) => (
              <input
                {...control}
                dir="auto"
                maxLength={LIMITS.nameLength}
                value={settings.title ?? titleOf(passage)}
                onChange={({ target }) => onSettings({ title: target.value })}
              />
            )}
          </Field>
          <LanguageField
            label={t("sets:detail.language")}
            emptyLabel={t("sets:language.choose")}
            isRequired
            value={language}
            onChange={(tag) => {
              reading.dismiss();
              onSettings({ language: tag });
            }}
          />
          <LanguageField
            label={t("sets:detail.translationLanguage")}
            emptyLabel={t("sets:language.none")}
            value={translationLanguage}
            onChange={(tag) => onSettings({ translationLanguage: tag })}
          />
          <div className="col-span-full flex flex-col gap-3">
            <Notice tone="note">{!language && t("noLanguage")}</Notice>
            <Notice tone="problem">{lookUps.problem ?? reading.problem ?? saving.problem}</Notice>
            {lookUps.problem && <Button onClick={lookUps.retry}>{t("import:source.retry")}</Button>}
            <SubmitButton
              action={saving}
              disabled={picks.length === 0 || !lookUps.isCurrent || reading.isBusy}
            >
              {t("save", { number: picks.length })}
            </SubmitButton>
          </div>
        </Form>
        <ul
          aria-label={t("picked")}
          className="divide-y divide-line empty:hidden lg:max-h-[50vh] lg:overflow-y-auto"
        >
          {picks.slice(0, rowCount).map((pick, at) => (
            <PickRow
              key={String(pick.span)}
              passage={passage}
              pick={pick}
              found={lookUps.found[at]}
              translationLanguage={translationLanguage}
              onReplace={(others) => setPicks(picks.flatMap((it) => (it === pick ? others : it)))}
            />
          ))}
        </ul>
        {picks.length > rowCount && (
          <Button onClick={() => setRowCount(rowCount + ROWS_AT_ONCE)}>{t("more")}</Button>
        )}
        <p className="text-sm text-ink-soft">{t("modelWritten")}</p>
      </div>
    </div>
  );
}
