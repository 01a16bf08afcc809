// This is apart from `Button`, so that pages for phones can have buttons without loading Next's Link.
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type Style } from "./button-class";
import { Link } from "./link";

export function ButtonLink({
  look,
  size,
  className,
  ...props
}: Style & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ look, size, className })} {...props} />;
}
