// Most games have no drawing, so a phone fetches the canvas only when a turn calls for it.
import type { ComponentProps, ReactNode } from "react";
import type * as CanvasModule from "@/app/_play/shared/canvas";
import { useLazyModule } from "./use-lazy-module";

const load = (): Promise<typeof CanvasModule> => import("@/app/_play/shared/canvas");

export function useCanvasModule(isNeeded: boolean): typeof CanvasModule | undefined {
  return useLazyModule(load, isNeeded);
}

export function LazyCanvas(props: ComponentProps<typeof CanvasModule.Canvas>): ReactNode {
  const loaded = useCanvasModule(true);
  return loaded ? (
    <loaded.Canvas {...props} isOnPhone />
  ) : (
    <div className="relative grow">{props.children}</div>
  );
}
