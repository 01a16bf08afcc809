import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { AccountForm } from "../account-form";

export const generateMetadata = titled("home", (t) => t("signIn.title"));

export default function SignInPage(): ReactNode {
  return <AccountForm purpose="signIn" />;
}
