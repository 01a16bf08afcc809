import type { ReactNode } from "react";

/** The names as the class will see them. */
export function NameTags({ label, names }: { label: string; names: readonly string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5 text-sm font-bold">
      {names.map((name, index) => (
        <li key={index} className="rounded-lg bg-accent-wash px-2 py-1 wrap-anywhere">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
