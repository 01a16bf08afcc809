import type { ReactNode } from "react";
import { encode } from "uqr";

interface Props {
  text: string;
  label: string;
  className?: string;
}

/** Black on white whatever is around it, with the quiet border that a camera needs. */
export function QrCode({ text, label, className }: Props): ReactNode {
  const { size, data } = encode(text, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} className={className}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}
