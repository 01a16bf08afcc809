import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/app/_ui/notice";
import { useHydrated } from "@/app/_ui/use-hydrated";
import type { RegisterState } from "./use-register";

export function Register({ lines, problem, mark }: RegisterState): ReactNode {
  const { t } = useTranslation("cover");
  const isHydrated = useHydrated();
  const here = lines.filter(({ isHere }) => isHere).length;
  return (
    <>
      <p className="flex flex-wrap justify-between gap-x-4">
        {t("register.detail")}
        <b role="status">{t("register.count", { here, all: lines.length })}</b>
      </p>
      <ul className="flex flex-wrap gap-2">
        {lines.map(({ player, name, isHere }) => (
          <li key={player} className="max-w-full">
            <button
              type="button"
              aria-pressed={isHere}
              disabled={!isHydrated}
              onClick={() => mark(player, !isHere)}
              className={`flex min-h-11 items-center gap-2 rounded-xl border px-3 font-bold wrap-anywhere ${isHere ? "border-good bg-good-wash" : "border-dashed border-line-strong text-ink-soft line-through"}`}
            >
              {isHere ? (
                <Check aria-hidden className="size-4 shrink-0 text-good" />
              ) : (
                <X aria-hidden className="size-4 shrink-0" />
              )}
              <bdi>{name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <Notice tone="problem">{problem}</Notice>
    </>
  );
}
