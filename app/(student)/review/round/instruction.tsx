import { useEffect, useRef, type ReactNode } from "react";

/** What to do. It takes the focus, so that a screen reader and the Tab key start again at each question. */
export function Instruction({
  takesFocus = true,
  children,
}: {
  takesFocus?: boolean;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (takesFocus) heading.current?.focus();
  }, [takesFocus]);
  return (
    <h1 ref={heading} tabIndex={-1} className="text-xl font-black outline-none">
      {children}
    </h1>
  );
}
