import { useEffect, useLayoutEffect, useRef, type ReactNode } from "react";
import { fit, type Sizing } from "./fit-content";

interface Props extends Sizing {
  className?: string;
  children: ReactNode;
}

/** Fills the space that it is given with its content, as large as will fit. This is why the screen never scrolls. */
export function Fit({ max, isOneLine, isScaled, className = "", children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const fitted = useRef<string>(undefined);

  useLayoutEffect(() => {
    const text = `${max} ${content.current?.textContent}`;
    if (box.current && content.current && fitted.current !== text)
      fit(box.current, content.current, { max, isOneLine, isScaled });
    fitted.current = text;
  });
  useEffect(() => {
    const refit = (): void =>
      void (
        box.current &&
        content.current &&
        fit(box.current, content.current, { max, isOneLine, isScaled })
      );
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [max, isOneLine, isScaled]);

  return (
    <div ref={box} data-fit className={`relative min-h-0 min-w-0 ${className}`}>
      <div
        ref={content}
        className="absolute inset-x-0 top-1/2 mx-auto -translate-y-1/2 text-center leading-[1.15]"
      >
        {children}
      </div>
    </div>
  );
}
