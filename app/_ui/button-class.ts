const LOOKS = {
  primary: "bg-accent text-white shadow-[0_3px_0_var(--color-accent-deep)] hover:bg-accent-deep",
  secondary: "border border-line-strong bg-card hover:bg-paper-deep",
  quiet: "text-ink-soft hover:bg-paper-deep hover:text-ink",
  danger: "bg-bad text-white hover:brightness-90",
};
const SIZES = {
  small: "min-h-9 px-3 text-sm",
  normal: "min-h-11 px-4",
  large: "min-h-14 px-7 text-xl",
};

export interface Style {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ look = "secondary", size = "normal", className = "" }: Style): string {
  return `inline-flex items-center justify-center gap-2 rounded-xl py-1 font-extrabold transition-colors disabled:opacity-50 [&_svg]:size-[1.15em] [&_svg]:shrink-0 ${LOOKS[look]} ${SIZES[size]} ${className}`;
}
