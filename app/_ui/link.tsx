// eslint-disable-next-line no-restricted-imports -- Every other file links through this one.
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/**
 * A link that fetches nothing until it is followed. Every page is rendered for its request, so fetching ahead
 * would cost the server a call for each link in view and would not bring the page's content.
 */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink {...props} prefetch={false} />;
}
