import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function GamesLayout({ children }: { children: ReactNode }): ReactNode {
  return <Translations namespaces={["games", "rules", "fill", "cover"]}>{children}</Translations>;
}
