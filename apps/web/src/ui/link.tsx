import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** A link that fetches nothing until it is used. A list or a log has hundreds, and a phone pays for each prefetch. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
