// Most games have no drawing, so a phone fetches the canvas only when a turn calls for it.
import { useEffect, useState, type ComponentProps, type ReactNode } from "react";
import type * as CanvasModule from "@/app/_play/shared/canvas";

const RETRY_MS = 1000;

/** Keeps trying, where React's `lazy` would end the game on this phone after one failed request. */
export function useCanvasModule(isNeeded: boolean): typeof CanvasModule | undefined {
  const [loaded, setLoaded] = useState<typeof CanvasModule>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!isNeeded) return;
    import("@/app/_play/shared/canvas").then(setLoaded, () =>
      setTimeout(() => setFailures(failures + 1), RETRY_MS),
    );
  }, [isNeeded, failures]);
  return loaded;
}

export function LazyCanvas(props: ComponentProps<typeof CanvasModule.Canvas>): ReactNode {
  const loaded = useCanvasModule(true);
  return loaded ? <loaded.Canvas {...props} /> : <div className="relative grow">{props.children}</div>;
}
