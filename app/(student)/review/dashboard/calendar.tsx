import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { dateLocale, dayFormat } from "@/app/_ui/dates";
import { getT } from "@/lib/i18n/request";
import { dateOf, type Day } from "@/lib/review/days";

const WEEKS = 5;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** 1 is Monday. Node has moved this from a property to a method. */
function firstWeekday(tag: string): number {
  type Info = { firstDay: number };
  const locale = new Intl.Locale(tag) as { weekInfo?: Info; getWeekInfo?: () => Info };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

export async function Calendar({ today, days }: { today: Day; days: Map<Day, number> }): Promise<ReactNode> {
  const t = await getT("review");
  const [weekday, number, full] = await Promise.all([
    dayFormat({ weekday: "narrow" }),
    dayFormat({ day: "numeric" }),
    dayFormat({ day: "numeric", month: "long" }),
  ]);
  const thisWeek = today - ((dateOf(today).getUTCDay() - firstWeekday(await dateLocale()) + 7) % 7);
  const weeks = Array.from({ length: WEEKS }, (_, at) => thisWeek - 7 * (WEEKS - 1 - at));
  const cell = (day: Day): ReactNode => {
    const count = days.get(day);
    const look = `mx-auto grid size-9 place-items-center rounded-full ${day === today ? "font-black ring-2 ring-accent" : ""}`;
    if (!count) return <span className={`${look} text-ink-soft`}>{number(day)}</span>;
    const label = t("calendar.day", { date: full(day), number: count });
    return (
      <span role="img" aria-label={label} title={label} className={`${look} bg-gold`}>
        <Star aria-hidden className="size-5 fill-white" />
      </span>
    );
  };
  return (
    <table className="w-full table-fixed text-center text-sm">
      <thead>
        <tr>
          {WEEK.map((at) => (
            <th key={at} scope="col" className="pb-1">
              {weekday(thisWeek + at)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((first) => (
          <tr key={first}>
            {WEEK.map((at) => (
              <td key={at} aria-current={first + at === today ? "date" : undefined} className="py-0.5">
                {first + at <= today && cell(first + at)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
