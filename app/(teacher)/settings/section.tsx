import type { ReactNode } from "react";

interface Props {
  title: string;
  detail?: string;
  children: ReactNode;
}

export function SettingsSection({ title, detail, children }: Props): ReactNode {
  return (
    <section aria-label={title} className="card mb-5 flex flex-col gap-4 p-6">
      <div>
        <h2 className="text-xl font-black">{title}</h2>
        {detail && <p className="mt-1 text-ink-soft">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

/** A thing, and the buttons for it. */
export function SettingsRow({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-t border-line py-2">
      <span className="min-w-0 font-bold wrap-anywhere">{label}</span>
      <span className="ms-auto flex flex-wrap justify-end gap-2">{children}</span>
    </li>
  );
}
