import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { AccountForm } from "../account-form";

export const generateMetadata = titled("home", (t) => t("signUp.title"));

export default function SignUpPage(): ReactNode {
  return <AccountForm purpose="signUp" />;
}
