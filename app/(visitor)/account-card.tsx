import type { ReactNode } from "react";

export function AccountCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card mx-auto mt-2 flex max-w-md flex-col gap-4 p-7">
      <h1 className="text-3xl font-black">{title}</h1>
      {children}
    </section>
  );
}
