"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { api } from "@/lib/client/api";
import type { RETENTION_CHOICES, Retention } from "@/lib/privacy/retention";
import { OwnerDialog, type OwnerProof } from "./owner-dialog";

interface Props extends Retention {
  choices: typeof RETENTION_CHOICES;
  hasPassword: boolean;
}

export function RetentionForm({ chosen, longest, choices, hasPassword }: Props): ReactNode {
  const { t, i18n } = useTranslation("account");
  const router = useRouter();
  const shorter = choices.filter((months) => months < (longest ?? Infinity));
  const current = shorter.find((months) => months === chosen) ?? null;
  const [months, setMonths] = useState(current);
  const [isAsking, setIsAsking] = useState(false);
  const period = (count: number): string =>
    count.toLocaleString(i18n.language, { style: "unit", unit: "month", unitDisplay: "long" });
  const label = (count: number | null): string => {
    if (count) return period(count);
    return longest ? t("retention.schoolLimit", { period: period(longest) }) : t("retention.untilErased");
  };
  const save = async (proof: OwnerProof): Promise<void> => {
    await api("PUT", "/api/account/retention", { ...proof, months });
    router.refresh();
  };
  return (
    <Field label={t("retention.label")} hint={t("retention.hint")}>
      {(control) => (
        <div className="flex max-w-lg gap-2 max-sm:flex-col">
          <select
            {...control}
            value={months ?? ""}
            onChange={({ target }) =>
              setMonths(shorter.find((count) => count === Number(target.value)) ?? null)
            }
          >
            {[...shorter, null].map((count) => (
              <option key={count} value={count ?? ""}>
                {label(count)}
              </option>
            ))}
          </select>
          <Button look={months === current ? "secondary" : "primary"} onClick={() => setIsAsking(true)}>
            {t("retention.save")}
          </Button>
          {isAsking && (
            <OwnerDialog
              title={`${t("retention.label")}: ${label(months)}`}
              confirm={t("retention.save")}
              look={months ? "danger" : "primary"}
              hasPassword={hasPassword}
              onConfirm={save}
              onClose={() => setIsAsking(false)}
            >
              {months && `${t("retention.warning")} ${t("noUndo")}`}
            </OwnerDialog>
          )}
        </div>
      )}
    </Field>
  );
}
