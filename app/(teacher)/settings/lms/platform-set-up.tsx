"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { CopyBox } from "@/app/_ui/copy-box";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { PlatformSummary } from "@/lib/lti/platforms";
import type { ToolAddresses } from "@/lib/lti/tool-addresses";
import { DetailsForm } from "./details-form";

interface Props {
  id: string;
  name: string;
  setUp: NonNullable<PlatformSummary["setUp"]>;
  addresses: ToolAddresses;
  /** The address for dynamic registration, until the LMS is registered. */
  registration: string | null;
}

function RefusedDeployment({ id, deployment }: { id: string; deployment: string }): ReactNode {
  const { t } = useTranslation("lms");
  const [router, action] = [useRouter(), useAction()];
  const decide = (isAllowed: boolean): void =>
    action.run(async () => {
      await api("PATCH", `/api/lms/${id}`, { deployment, isAllowed });
      router.refresh();
    });
  return (
    <Notice tone="note">
      <p>{t("setUp.refusedDeployment", { deployment: `\u2066${deployment}\u2069` })}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Button look="primary" size="small" onClick={() => decide(true)}>
          {t("setUp.allow")}
        </Button>
        <Button size="small" onClick={() => decide(false)}>
          {t("setUp.dismiss")}
        </Button>
      </div>
      <Notice tone="problem">{action.problem}</Notice>
    </Notice>
  );
}

export function PlatformSetUp({ id, name, setUp, addresses, registration }: Props): ReactNode {
  const { t } = useTranslation("lms");
  const router = useRouter();
  const [isRemoving, setIsRemoving] = useState(false);
  const [isByHand, setIsByHand] = useState(false);
  // The LMS registers itself in another tab. Offline, a refresh would reload the page and lose what was typed.
  useEffect(() => {
    const refresh = (): void => router.refresh();
    if (registration && !isByHand) addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [registration, isByHand, router]);
  const remove = async (): Promise<void> => {
    await api("DELETE", `/api/lms/${id}`);
    router.refresh();
  };
  return (
    <>
      {setUp.refusedDeployments.map((deployment) => (
        <RefusedDeployment key={deployment} id={id} deployment={deployment} />
      ))}
      {registration ? (
        <>
          <p>{t("setUp.dynamic")}</p>
          <CopyBox label={t("setUp.registration")} text={registration} rows={2} />
        </>
      ) : (
        <Notice tone="note">
          {setUp.deployments.length + setUp.refusedDeployments.length === 0 && t("setUp.noDeployment")}
        </Notice>
      )}
      <details
        className="border-t border-line pt-3"
        onToggle={({ currentTarget }) => setIsByHand(currentTarget.open)}
      >
        <summary className="cursor-pointer py-1 font-bold">
          {t(registration ? "setUp.byHand" : "setUp.details")}
        </summary>
        <DetailsForm id={id} details={setUp} addresses={addresses} />
      </details>
      <Button look="quiet" size="small" className="self-end" onClick={() => setIsRemoving(true)}>
        {t("setUp.remove")}
      </Button>
      {isRemoving && (
        <ConfirmDialog
          title={`${t("setUp.remove")}: ${name}`}
          confirm={t("setUp.remove")}
          onConfirm={remove}
          onClose={() => setIsRemoving(false)}
        >
          {t("setUp.removeWarning")}
        </ConfirmDialog>
      )}
    </>
  );
}
