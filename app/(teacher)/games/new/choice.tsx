import { useId, type ReactNode } from "react";
import { Field } from "@/app/_ui/field";

export function FormSection({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card flex min-w-0 flex-col gap-3 p-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={id} className="text-xl font-black">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface TileProps {
  /** Radios of one group share it. Without it the tile is a checkbox. */
  group?: string;
  isOn: boolean;
  onChange: () => void;
  className?: string;
  children: ReactNode;
}

export function Tile({ group, isOn, onChange, className = "", children }: TileProps): ReactNode {
  return (
    <label
      className={`flex min-w-0 cursor-pointer items-center gap-2.5 rounded-xl border border-line-strong px-3 py-2 has-checked:border-accent has-checked:bg-accent-wash ${className}`}
    >
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={isOn}
        onChange={onChange}
        className="size-5 shrink-0"
      />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactNode {
  return (
    <label className="flex min-h-7 items-center gap-2">
      <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} className="size-5 shrink-0" />
      {label}
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  hint?: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string | number | null>({
  label,
  hint,
  value,
  options,
  onChange,
}: SelectProps<T>): ReactNode {
  const choose = (index: number): void => void (options[index] && onChange(options[index][0]));
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select {...control} value={String(value)} onChange={({ target }) => choose(target.selectedIndex)}>
          {options.map(([option, text]) => (
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface NumberProps {
  label: string;
  hint?: string;
  value: number | null;
  range: { min: number; max: number };
  /** Gets null for an empty box, where that is allowed. */
  onChange: (value: number | null) => void;
  mayBeEmpty?: boolean;
}

/** Keeps what is being typed. The browser explains a number that is out of range when the form is sent. */
export function NumberField({
  label,
  hint,
  value,
  range,
  onChange,
  mayBeEmpty = false,
}: NumberProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          {...range}
          type="number"
          required={!mayBeEmpty}
          ref={(input) =>
            void (input && input !== document.activeElement && (input.value = String(value ?? "")))
          }
          onChange={({ target }) =>
            target.validity.valid && onChange(target.value === "" ? null : target.valueAsNumber)
          }
        />
      )}
    </Field>
  );
}
