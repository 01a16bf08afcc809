"use client";

import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import type { Action } from "./use-action";
import { useHydrated } from "./use-hydrated";

interface FormProps {
  action: Action;
  onSubmit: (fields: Record<string, FormDataEntryValue>) => Promise<void>;
  className?: string;
  children: ReactNode;
}

/** Changing any field dismisses the last error, because the error was about the values that were sent. */
export function Form({ action, onSubmit, className, children }: FormProps): ReactNode {
  return (
    <form
      method="post"
      className={className}
      onChange={action.dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = Object.fromEntries(new FormData(event.currentTarget));
        action.run(() => onSubmit(fields));
      }}
    >
      {children}
    </form>
  );
}

/**
 * The button is disabled until the page's scripts have run, because an earlier press would reload and empty the
 * form.
 */
export function SubmitButton({
  action,
  disabled,
  children,
  ...props
}: { action: Action } & ComponentProps<typeof Button>): ReactNode {
  const isHydrated = useHydrated();
  return (
    <Button
      type="submit"
      look="primary"
      disabled={disabled || !isHydrated}
      aria-busy={action.isBusy}
      {...props}
    >
      {action.isBusy && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </Button>
  );
}
