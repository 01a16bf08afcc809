import { useId, type ReactNode } from "react";

interface Props {
  label: string;
  hint?: string;
  className?: string;
  /** Spread the argument over the control, which ties it to its label and hint. */
  children: (control: { id: string; className: string; "aria-describedby"?: string }) => ReactNode;
}

export function Field({ label, hint, className = "", children }: Props): ReactNode {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className={`flex min-w-0 flex-col gap-1 ${className}`}>
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {children({ id, className: "input", "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="text-sm text-ink-soft">
          {hint}
        </p>
      )}
    </div>
  );
}
