import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  detail?: string;
  children: ReactNode;
}

export function Section({ title, detail, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="card flex min-w-0 flex-col gap-4 p-6">
      <div>
        <h2 className="text-xl font-black">{title}</h2>
        {detail && <p className="mt-1 text-ink-soft">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

interface RowProps {
  title: ReactNode;
  /** Short marks beside the title, such as "Admin". */
  tags?: (string | false)[];
  detail: ReactNode;
  /** The buttons. */
  children?: ReactNode;
}

export function Row({ title, tags = [], detail, children }: RowProps): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 border-t border-line py-2">
      <div className="min-w-0 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-extrabold">
          {title}
          {tags.filter(Boolean).map((tag) => (
            <span key={String(tag)} className="rounded-full bg-gold-wash px-2 text-sm font-bold">
              {tag}
            </span>
          ))}
        </p>
        <p className="text-sm text-ink-soft">{detail}</p>
      </div>
      <div className="shrink-0">{children}</div>
    </li>
  );
}
