import type { ReactNode } from "react";

const COLOURS = {
  problem: "bg-bad-wash text-bad",
  done: "bg-good-wash text-good",
  note: "bg-gold-wash text-ink",
};

export interface NoticeProps {
  tone: keyof typeof COLOURS;
  children: ReactNode;
}

/** A page with no script uses this in place of `Notice`, whose icon is a client component. */
export function NoticeBox({ tone, icon, children }: NoticeProps & { icon?: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div
      role={tone === "problem" ? "alert" : "status"}
      className={`flex items-start gap-2 rounded-xl px-4 py-3 font-semibold ${COLOURS[tone]}`}
    >
      {icon}
      <div className="min-w-0 grow wrap-anywhere">{children}</div>
    </div>
  );
}
