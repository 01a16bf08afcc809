"use client";

import { use, type ReactNode } from "react";
import { FaultMessage } from "./_ui/fault-message";
import { FaultText } from "./_ui/fault-text";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return <FaultMessage {...use(FaultText)} onRetry={() => retry()} />;
}
