import { UserX } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GapsWarning } from "@/app/_ui/help/gaps-warning";
import { Link } from "@/app/_ui/link";
import { toggled } from "@/app/_ui/toggled";
import { HEADCOUNT } from "@/lib/games/setup/headcount";
import type { StartChoices } from "@/lib/games/setup/start-page";
import { isFoundBy } from "@/lib/sets/shelf/picker";
import { FormSection, NumberField, Switch, Tile } from "./choice";
import type { PartProps } from "./part-props";

const SETS_WITHOUT_SEARCH = 6;
const SETS_SHOWN = 30;

export function WordsSection({
  draft,
  plan,
  change,
  sets,
}: PartProps & Pick<StartChoices, "sets">): ReactNode {
  const { t } = useTranslation("games");
  const [search, setSearch] = useState("");
  // Those chosen at first are on top, and the order then stays still.
  const [ordered] = useState(() =>
    sets.toSorted((a, b) => Number(draft.setIds.includes(b.id)) - Number(draft.setIds.includes(a.id))),
  );
  const found = ordered.filter((set) => draft.setIds.includes(set.id) || isFoundBy(search, set));
  const shown = found.filter(({ id }, place) => place < SETS_SHOWN || draft.setIds.includes(id));
  const add = (
    <Link href="/sets" className="link">
      {t("start.moreSets")}
    </Link>
  );
  return (
    <FormSection title={t("start.words")} aside={add}>
      {sets.length > SETS_WITHOUT_SEARCH && (
        <input
          type="search"
          aria-label={t("start.searchSets")}
          placeholder={t("start.searchSets")}
          className="input"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div className="flex max-h-52 flex-col gap-1.5 overflow-y-auto">
        {shown.map(({ id, title, origin, wordCount, simpleCount }) => (
          <Tile
            key={id}
            isOn={draft.setIds.includes(id)}
            onChange={() => change({ setIds: toggled(draft.setIds, id) })}
          >
            <bdi className="font-extrabold">{title}</bdi>{" "}
            <span className="text-ink-soft">
              · {t("start.wordCount", { count: plan.settings.isSimpleOnly ? simpleCount : wordCount })}
            </span>
            {origin && <bdi className="block text-sm text-ink-soft">{origin}</bdi>}
          </Tile>
        ))}
        {found.length > shown.length && (
          <p className="px-3 text-sm text-ink-soft">
            {t("start.moreFound", { total: found.length - shown.length })}
          </p>
        )}
      </div>
      {ordered
        .filter(({ id }) => draft.setIds.includes(id))
        .map(({ id, title }) => (
          <GapsWarning key={id} setId={id} title={draft.setIds.length > 1 ? title : undefined} />
        ))}
      {plan.hasMixedLevels && (
        <Switch
          label={t("start.simpleOnly")}
          isOn={draft.isSimpleOnly}
          onChange={(isSimpleOnly) => change({ isSimpleOnly })}
        />
      )}
      <Switch
        label={t("start.favoursHard")}
        isOn={draft.favoursHard}
        onChange={(favoursHard) => change({ favoursHard })}
      />
    </FormSection>
  );
}

export function ClassSection({
  draft,
  plan,
  changeRoom,
  classes,
}: PartProps & Pick<StartChoices, "classes">): ReactNode {
  const { t } = useTranslation("games");
  const picker = (
    <select
      aria-label={t("start.class")}
      className="input w-auto max-w-full min-w-40 font-bold"
      value={draft.classId ?? ""}
      onChange={({ target }) =>
        changeRoom({
          classId: target.value || null,
          absent: [],
          arranged: null,
          teams: null,
          usesSaved: true,
        })
      }
    >
      {classes.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      <option value="">{t("start.noClass")}</option>
    </select>
  );
  if (draft.classId === null) {
    return (
      <FormSection title={t("start.who")} aside={picker}>
        <p className="text-ink-soft">
          {t(plan.settings.usesDevices ? "start.noClassDetail" : "start.noNamesDetail")}
        </p>
        <div className="flex flex-wrap items-end justify-between gap-3">
          <NumberField
            label={t("start.headcount")}
            value={draft.headcount}
            range={{ min: HEADCOUNT.min, max: HEADCOUNT.max }}
            onChange={(headcount) => headcount && changeRoom({ headcount })}
          />
          <Link href="/classes/new" className="link">
            {t("first.class.action")}
          </Link>
        </div>
      </FormSection>
    );
  }
  return (
    <FormSection title={t("start.who")} aside={picker}>
      <fieldset className="flex min-w-0 flex-wrap gap-1.5">
        <legend className="mb-2 text-ink-soft">
          {t("start.absent", { count: plan.students.length - draft.absent.length })}
        </legend>
        {plan.students.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={draft.absent.includes(id)}
            onClick={() => changeRoom({ absent: toggled(draft.absent, id) })}
            className="flex min-h-8 items-center gap-1 rounded-2xl border border-line-strong px-3 text-start text-sm font-bold wrap-anywhere aria-pressed:border-dashed aria-pressed:bg-paper-deep aria-pressed:text-ink-soft aria-pressed:line-through"
          >
            {draft.absent.includes(id) && <UserX aria-hidden className="size-4 shrink-0" />}
            <bdi>{name}</bdi>
          </button>
        ))}
      </fieldset>
    </FormSection>
  );
}
