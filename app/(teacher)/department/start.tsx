import { CalendarSync, Library, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";
import { getT } from "@/lib/i18n/request";
import { NameForm } from "./name-form";

const GAINS = [
  { gain: "classes", Icon: Users },
  { gain: "sets", Icon: Library },
  { gain: "year", Icon: CalendarSync },
] as const;

export async function Start(): Promise<ReactNode> {
  const t = await getT("department");
  return (
    <section className="card mx-auto flex max-w-xl flex-col gap-5 p-7">
      <div className="flex items-center gap-4">
        <Hat className="size-16 shrink-0" />
        <h1 className="min-w-0 text-3xl font-black wrap-anywhere">{t("start.title")}</h1>
      </div>
      <ul className="flex flex-col gap-3">
        {GAINS.map(({ gain, Icon }) => (
          <li key={gain} className="flex gap-3">
            <Icon aria-hidden className="size-6 shrink-0 text-accent" />
            {t(`start.${gain}`)}
          </li>
        ))}
      </ul>
      <NameForm />
      <p className="text-sm text-ink-soft">{t("start.invited")}</p>
    </section>
  );
}
