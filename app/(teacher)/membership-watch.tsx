"use client";

import { useEffect } from "react";
import { api } from "@/lib/client/api";

/**
 * Loads a member's page again if they come back to its tab after they have left the department. It does not ask on a
 * timer, which would keep a serverless database awake.
 */
export function MembershipWatch({ departmentId }: { departmentId: string }): null {
  useEffect(() => {
    const check = async (): Promise<void> => {
      if (document.hidden) return;
      // Without a connection the page stays, and with it what was being typed.
      const now = await api("GET", "/api/department/membership").catch(() => null);
      if (now && now.departmentId !== departmentId) location.reload();
    };
    const onReturn = (): void => void check();
    addEventListener("focus", onReturn);
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      removeEventListener("focus", onReturn);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [departmentId]);
  return null;
}
