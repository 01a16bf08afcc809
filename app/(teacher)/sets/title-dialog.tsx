"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { LIMITS } from "@/lib/limits";

interface Props {
  heading: string;
  detail?: string;
  /** The one to start from. */
  title: string;
  confirm: string;
  create: (title: string) => Promise<{ id: string }>;
  onClose: () => void;
}

/** Asks what to call a set that is made from others, and opens it. */
export function TitleDialog({ heading, detail, title, confirm, create, onClose }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const { id } = await create(String(fields.title));
    router.push(`/sets/${id}`);
    router.refresh();
  };
  return (
    <Dialog title={heading} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        {detail && <p>{detail}</p>}
        <Field label={t("detail.title")}>
          {(control) => (
            <input
              {...control}
              name="title"
              dir="auto"
              defaultValue={title.slice(0, LIMITS.nameLength)}
              required
            />
          )}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{confirm}</SubmitButton>
      </Form>
    </Dialog>
  );
}
