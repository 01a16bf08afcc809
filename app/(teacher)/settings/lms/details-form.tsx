"use client";

import { useRouter } from "next/navigation";
import { startTransition, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { PlatformDetails } from "@/lib/lti/platforms";
import type { ToolAddresses } from "@/lib/lti/tool-addresses";

const GIVEN = ["login", "launch", "keys"] as const;
const ASKED = ["issuer", "clientId", "authUrl", "tokenUrl", "keysUrl", "audience", "deployments"] as const;
type Asked = (typeof ASKED)[number];

interface Props {
  id: string;
  details: PlatformDetails;
  addresses: ToolAddresses;
}

/** Registration by hand: three addresses go to the LMS, and its own come back. */
export function DetailsForm({ id, details, addresses }: Props): ReactNode {
  const { t } = useTranslation("lms");
  const [router, action] = [useRouter(), useAction()];
  // Only what was changed is held here, so the rest follows when the LMS registers itself or a deployment is allowed.
  const [typed, setTyped] = useState<Partial<Record<Asked, string>>>({});
  const [isSaved, setIsSaved] = useState(false);
  const values = { ...details, deployments: details.deployments.join(", "), ...typed };
  const save = async (): Promise<void> => {
    await api("PUT", `/api/lms/${id}`, {
      ...values,
      deployments: values.deployments.match(/[^\s,]+/g) ?? [],
    });
    startTransition(() => {
      setTyped({});
      setIsSaved(true);
      router.refresh();
    });
  };
  return (
    <Form action={action} onSubmit={save} className="mt-3 flex flex-col gap-3">
      <h3 className="text-lg font-black">{t("setUp.give")}</h3>
      {GIVEN.map((name) => (
        <Field key={name} label={t(`field.${name}`)}>
          {(control) => (
            <textarea
              {...control}
              readOnly
              dir="ltr"
              rows={2}
              value={addresses[name]}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Field>
      ))}
      <h3 className="mt-2 text-lg font-black">{t("setUp.take")}</h3>
      {ASKED.map((name) => (
        <Field key={name} label={t(`field.${name}`)}>
          {(control) => (
            <input
              {...control}
              dir="ltr"
              spellCheck={false}
              autoCapitalize="none"
              required={name !== "audience" && name !== "deployments"}
              value={values[name]}
              onChange={({ target }) => {
                setTyped({ ...typed, [name]: target.value });
                setIsSaved(false);
              }}
            />
          )}
        </Field>
      ))}
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{isSaved && t("setUp.saved")}</Notice>
      <SubmitButton action={action} className="self-start">
        {t("setUp.save")}
      </SubmitButton>
    </Form>
  );
}
