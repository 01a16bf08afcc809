import { BookOpen, ListPlus, Play, Users } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PasteAndPlay } from "@/app/_ui/play-now/paste-and-play";
import type { Teacher } from "@/lib/access/teacher";
import { getT } from "@/lib/i18n/request";

/** The shortest way to a game, and below it the other ways to begin. */
export async function FirstSteps({
  teacher,
  hasSet,
}: {
  teacher: Teacher;
  hasSet: boolean;
}): Promise<ReactNode> {
  const t = await getT("games");
  const others = [
    hasSet
      ? ({ name: "play", href: "/games/new", Icon: Play } as const)
      : ({ name: "words", href: "/sets/new", Icon: ListPlus } as const),
    { name: "library", href: "/sets/library", Icon: BookOpen },
    { name: "class", href: "/classes/new", Icon: Users },
  ] as const;
  return (
    <div className="flex flex-col gap-4">
      <PasteAndPlay teacher={teacher} />
      <ul className="grid gap-4 md:grid-cols-3">
        {others.map(({ name, href, Icon }) => (
          <li key={name} className="card flex flex-col items-start gap-3 p-5">
            <p className="grow text-ink-soft">{t(`first.${name}.detail`)}</p>
            <ButtonLink href={href}>
              <Icon aria-hidden />
              {t(`first.${name}.action`)}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
