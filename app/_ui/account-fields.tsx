import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "@/lib/limits";
import { Field } from "./field";

export function NameField({ name }: { name?: string }): ReactNode {
  const { t } = useTranslation("home");
  return (
    <Field label={t("field.name")}>
      {(control) => (
        <input {...control} name="name" defaultValue={name} dir="auto" autoComplete="name" required />
      )}
    </Field>
  );
}

/** A `fixed` address is shown read-only, so that the browser's password manager knows whose password this is. */
export function EmailField({ fixed }: { fixed?: string }): ReactNode {
  const { t } = useTranslation("home");
  return (
    <Field label={t("field.email")}>
      {(control) => (
        <input
          {...control}
          {...(fixed && { value: fixed, readOnly: true })}
          name="email"
          type="email"
          dir="ltr"
          autoComplete="username"
          required
        />
      )}
    </Field>
  );
}

interface PasswordProps {
  label: string;
  name?: string;
  isNew?: boolean;
}

export function PasswordField({ label, name = "password", isNew = false }: PasswordProps): ReactNode {
  const { t } = useTranslation("home");
  return (
    <Field label={label} hint={isNew ? t("field.passwordHint", { min: LIMITS.shortestPassword }) : undefined}>
      {(control) => (
        <input
          {...control}
          name={name}
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          required
        />
      )}
    </Field>
  );
}
