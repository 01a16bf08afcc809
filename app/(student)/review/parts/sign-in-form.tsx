"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

interface Props {
  cardProblem?: string;
  /** Set if the card is to be linked to the browser's school account, as the page to open afterwards. */
  afterLinking?: string;
}

export function SignInForm({ cardProblem, afterLinking }: Props): ReactNode {
  const { t } = useTranslation("review");
  const action = useAction();
  const signIn = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const card = { code: String(fields.code) };
    await (afterLinking ? api("POST", "/api/review/school", card) : api("POST", "/api/review/session", card));
    const asked = new URL(location.href);
    asked.searchParams.delete("card");
    asked.searchParams.delete("school");
    // A whole new page, so that nothing of the last student's is left in this one's memory.
    location.replace(afterLinking ?? asked.pathname + asked.search);
  };
  return (
    <Form action={action} onSubmit={signIn} className="flex flex-col gap-4">
      <Field label={t("signIn.code")}>
        {(control) => (
          <input
            {...control}
            className="input min-h-14 text-center text-2xl font-black tracking-wider uppercase"
            name="code"
            dir="ltr"
            required
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
          />
        )}
      </Field>
      <Notice tone="problem">{action.problem ?? cardProblem}</Notice>
      <SubmitButton action={action} size="large">
        {t("signIn.submit")}
      </SubmitButton>
    </Form>
  );
}
