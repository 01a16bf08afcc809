import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type Style } from "./button-class";

export function Button({ look, size, className, ...props }: Style & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ look, size, className })} {...props} />;
}
