import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button-class";
import { getT } from "@/lib/i18n/request";
import { snapshotDays } from "@/lib/privacy/retention";
import { EraseButton } from "./erase-button";

interface Props {
  of: "student" | "class" | "account";
  id?: string;
  name?: string;
  hasPassword: boolean;
  isInDepartment?: boolean;
}

export async function DataButtons({
  of,
  id = "",
  name,
  hasPassword,
  isInDepartment = false,
}: Props): Promise<ReactNode> {
  const t = await getT("account");
  const paths = {
    student: `/api/privacy/students/${id}`,
    class: `/api/privacy/classes/${id}`,
    account: "/api/privacy/account",
  } as const;
  const path = paths[of];
  const size = of === "student" ? "small" : "normal";
  const label = t(`${of}.download`);
  return (
    <>
      <a
        href={path}
        download
        aria-label={of === "student" ? `${label}: ${name}` : undefined}
        className={buttonClass({ size })}
      >
        <Download aria-hidden />
        {label}
      </a>
      <EraseButton
        of={of}
        name={name}
        path={path}
        size={size}
        hasPassword={hasPassword}
        isInDepartment={isInDepartment}
        snapshotDays={snapshotDays()}
      />
    </>
  );
}
