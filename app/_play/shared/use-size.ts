import { useLayoutEffect, useState, type RefObject } from "react";
import type { Size } from "@/lib/client/sheet";

/** An element's size in pixels, kept up to date. It is 0 until the element has been laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
