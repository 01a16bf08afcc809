"use client";

import { Link2, Unlink } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { api } from "@/lib/client/api";

interface Props {
  studentId: string;
  name: string;
}

function LinkDialog({ studentId, name, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation("homework");
  const [router, action] = [useRouter(), useAction()];
  const link = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await api("PUT", `/api/review/students/${studentId}/account`, { code: String(fields.code) });
    onClose();
    router.refresh();
  };
  return (
    <Dialog title={t("account.linkOf", { name })} onClose={onClose}>
      <Form action={action} onSubmit={link} className="flex flex-col gap-4">
        <Field label={t("account.code")} hint={t("account.codeHint")}>
          {(control) => (
            <input
              {...control}
              className="input text-center text-2xl font-black tracking-wider uppercase"
              name="code"
              dir="ltr"
              required
              maxLength={20}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          )}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("account.link")}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function LinkAccountButton(props: Props): ReactNode {
  const { t } = useTranslation("homework");
  const isHydrated = useHydrated();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        disabled={!isHydrated}
        aria-label={t("account.linkOf", { name: props.name })}
        onClick={() => setIsOpen(true)}
      >
        <Link2 aria-hidden />
        {t("account.link")}
      </Button>
      {isOpen && <LinkDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function UnlinkAccountButton({ studentId, name }: Props): ReactNode {
  const { t } = useTranslation("homework");
  const [router, isHydrated] = [useRouter(), useHydrated()];
  const [isAsking, setIsAsking] = useState(false);
  const unlink = async (): Promise<void> => {
    await api("DELETE", `/api/review/students/${studentId}/account`);
    router.refresh();
  };
  return (
    <>
      <Button
        look="quiet"
        size="small"
        disabled={!isHydrated}
        aria-label={t("account.unlinkOf", { name })}
        onClick={() => setIsAsking(true)}
      >
        <Unlink aria-hidden />
        {t("account.unlink")}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t("account.unlinkOf", { name })}
          confirm={t("account.unlink")}
          onConfirm={unlink}
          onClose={() => setIsAsking(false)}
        >
          {t("account.unlinkDetail")}
        </ConfirmDialog>
      )}
    </>
  );
}
