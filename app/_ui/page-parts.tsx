import type { ReactNode } from "react";
import { Hat } from "./hat";

interface Props {
  title: ReactNode;
  detail?: ReactNode;
  /** The buttons. */
  children?: ReactNode;
}

export function PageHeader({ title, detail, children }: Props): ReactNode {
  return (
    <header className="mb-6 flex flex-wrap items-end justify-between gap-4">
      <div className="min-w-0">
        <h1 className="text-3xl font-black wrap-anywhere">{title}</h1>
        {detail && <p className="mt-1 text-ink-soft">{detail}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
    </header>
  );
}

/** Tells the user what to do on an empty page. With `isPage` its title is the page's main heading. */
export function EmptyState({ title, detail, children, isPage }: Props & { isPage?: boolean }): ReactNode {
  const Heading = isPage ? "h1" : "h2";
  return (
    <section className="card flex flex-col items-center gap-3 px-6 py-12 text-center">
      <Hat className="size-24" />
      <Heading className="text-2xl font-black">{title}</Heading>
      {detail && <p className="max-w-prose text-ink-soft">{detail}</p>}
      {children && <div className="mt-2 flex flex-wrap justify-center gap-3">{children}</div>}
    </section>
  );
}
