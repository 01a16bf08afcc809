import { useEffect, useLayoutEffect, useRef, type ReactNode } from "react";

/** Below this share of its largest size, a long word is broken rather than shrunk further. */
const UNBROKEN_SHARE = 0.16;
const STEPS = 8;

function fit(box: HTMLElement, content: HTMLElement, max: number): void {
  const fits = (size: number): boolean => {
    content.style.fontSize = `${size}rem`;
    return content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
  };
  content.style.overflowWrap = "normal";
  if (fits(max)) return;
  if (!fits(max * UNBROKEN_SHARE)) content.style.overflowWrap = "anywhere";
  let [low, high] = [0.2, max];
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

interface Props {
  /** The largest font size, in rem. Size everything inside in em. */
  max: number;
  className?: string;
  children: ReactNode;
}

/** Fills the space that it is given with its content, as large as will fit. This is why the screen never scrolls. */
export function Fit({ max, className = "", children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const fitted = useRef<string>(undefined);

  useLayoutEffect(() => {
    const text = `${max} ${content.current?.textContent}`;
    if (box.current && content.current && fitted.current !== text) fit(box.current, content.current, max);
    fitted.current = text;
  });
  useEffect(() => {
    const refit = (): void => void (box.current && content.current && fit(box.current, content.current, max));
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [max]);

  return (
    <div ref={box} data-fit className={`relative min-h-0 min-w-0 ${className}`}>
      <div ref={content} className="absolute inset-x-0 top-1/2 -translate-y-1/2 text-center leading-[1.15]">
        {children}
      </div>
    </div>
  );
}
