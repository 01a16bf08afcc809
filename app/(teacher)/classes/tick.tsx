import type { ReactNode } from "react";

interface Props {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  className?: string;
  children: ReactNode;
}

export function Tick({ isOn, onChange, className = "", children }: Props): ReactNode {
  return (
    <label className={`flex min-h-9 cursor-pointer items-center gap-2 font-bold ${className}`}>
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}
