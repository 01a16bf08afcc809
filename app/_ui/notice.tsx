import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  problem: { Icon: CircleAlert, className: "bg-bad-wash text-bad" },
  done: { Icon: CircleCheck, className: "bg-good-wash text-good" },
  note: { Icon: Info, className: "bg-gold-wash text-ink" },
};

/** Renders nothing without a message. */
export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  if (!children) return null;
  const { Icon, className } = TONES[tone];
  return (
    <div
      role={tone === "problem" ? "alert" : "status"}
      className={`flex items-start gap-2 rounded-xl px-4 py-3 font-semibold ${className}`}
    >
      <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0 grow wrap-anywhere">{children}</div>
    </div>
  );
}
