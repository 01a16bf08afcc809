import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type Style } from "./button-class";
import { Link } from "./link";

export function Button({ look, size, className, ...props }: Style & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ look, size, className })} {...props} />;
}

export function ButtonLink({
  look,
  size,
  className,
  ...props
}: Style & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ look, size, className })} {...props} />;
}
