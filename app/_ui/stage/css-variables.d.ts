import "react";

declare module "react" {
  interface CSSProperties {
    /** An item's place in a list whose items come on stage one after another. */
    "--order"?: number;
  }
}
