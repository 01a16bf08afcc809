import { EyeOff } from "lucide-react";
import { useId, type ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { ButtonLink } from "../button-link";
import { Emoji } from "../emoji";
import { InSlices } from "../in-slices";
import { WordText } from "../word-text";

interface Props {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}

/** A report's conclusion in plain words, shown before any figures. */
export function Takeaway({ title, detail, children }: Props): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className="flex flex-col gap-3 rounded-2xl bg-gold-wash p-5 print:bg-white print:p-0"
    >
      <div>
        <h2 id={id} className="text-2xl font-black wrap-anywhere">
          {title}
        </h2>
        {detail && <p className="mt-1">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

export function ReportSection({ title, detail, children }: Props): ReactNode {
  return (
    <section className="mt-2 flex min-w-0 flex-col gap-3">
      <div className="break-after-avoid">
        <h2 className="text-2xl font-black wrap-anywhere">{title}</h2>
        {detail && <p className="text-ink-soft">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

/** A table that scrolls sideways by itself on a narrow screen. */
export function DataTable({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string[];
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className="card relative overflow-x-auto print:shadow-none"
      role="region"
      aria-label={label}
      tabIndex={0}
    >
      <table className="w-full [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2 print:[&_:is(td,th)]:py-0.5 [&_tbody_tr]:border-t [&_tbody_tr]:border-line [&_th]:text-start">
        <thead className="text-sm text-ink-soft">
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

const SLIPS_A_SLICE = 200;

interface SlipWord {
  term: string;
  language: string;
  emoji?: string;
  note?: string;
}

interface SlipsProps {
  words: SlipWord[];
  /** Only this many words are printed. The rest show on screen alone. */
  printedCount?: number;
}

export function Slips({ words, printedCount = words.length }: SlipsProps): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      <InSlices items={words} size={SLIPS_A_SLICE}>
        {({ term, language, emoji, note }, index) => (
          <li
            key={index}
            className={`bg-slip-simple px-3 py-1 wrap-anywhere shadow-slip print:border print:border-line-strong ${index < printedCount ? "" : "print:hidden"}`}
          >
            {emoji && <Emoji emoji={emoji} label="" className="me-1.5 text-lg" />}
            <WordText language={language} className="text-lg font-extrabold">
              {term}
            </WordText>
            {note && <span className="block text-sm text-ink-soft">{note}</span>}
          </li>
        )}
      </InSlices>
    </ul>
  );
}

/**
 * Asks before showing what the class must not see, since the screen may be projected. `href` is the page with it
 * shown.
 */
export async function PrivateResults({ detail, href }: { detail: string; href: string }): Promise<ReactNode> {
  const t = await getT("reports");
  return (
    <section className="card flex flex-col items-center gap-3 p-8 text-center">
      <EyeOff aria-hidden className="size-9 text-accent" />
      <h2 className="text-2xl font-black">{t("private.title")}</h2>
      <p className="max-w-prose text-ink-soft">{detail}</p>
      <ButtonLink href={href} replace scroll={false} look="primary">
        {t("private.show")}
      </ButtonLink>
    </section>
  );
}

interface PagerProps {
  page: number;
  size: number;
  total: number;
  href: (page: string) => string;
  /** More buttons. */
  children?: ReactNode;
}

/** Pages through a list of words that is sorted hardest first. On paper it says which of them are there. */
export async function Pager({ page, size, total, href, children }: PagerProps): Promise<ReactNode> {
  const t = await getT("reports");
  if (total <= size) return null;
  const last = Math.min(total, (page + 1) * size);
  const button = (to: number, label: string): ReactNode => (
    <ButtonLink href={href(String(to))} size="small" scroll={false}>
      {label}
    </ButtonLink>
  );
  return (
    <div className="flex flex-wrap items-center gap-3 print:*:not-first:hidden">
      <p className="me-auto text-ink-soft">{t("pager.range", { first: page * size + 1, last, total })}</p>
      {children}
      {page > 0 && button(page - 1, t("pager.harder"))}
      {last < total && button(page + 1, t("pager.easier"))}
    </div>
  );
}
