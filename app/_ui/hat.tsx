import type { ReactNode } from "react";

/** The upturned hat, with a slip of each colour in it. */
export function Hat({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 120 120" aria-hidden className={className}>
      <ellipse cx="60" cy="52" rx="56" ry="14" className="fill-accent" />
      <ellipse cx="60" cy="51" rx="35" ry="8" className="fill-ink" />
      <g className="stroke-ink" strokeWidth="2" strokeLinejoin="round">
        <path d="m22 20 18-7 15 45-18 4z" className="fill-slip-hard" />
        <path d="m80 12 19 8-17 42-18-5z" className="fill-slip-phrase" />
        <path d="m51 4 21 2-3 54H49z" className="fill-slip-simple" />
        <path d="m57 16 9 1m-9 8 8 1m-9 8 6 1" strokeLinecap="round" />
      </g>
      <path d="M26 58h68l-4 49c-14 11-46 11-60 0z" className="fill-accent" />
      <path d="M26 60h68l-1.500 18c-18 8-47 8-65 0z" className="fill-gold" />
      <path d="M4 52q10-1 21-1c4 10 66 10 70 0q11 0 21 1c0 22-112 22-112 0z" className="fill-accent-deep" />
    </svg>
  );
}
