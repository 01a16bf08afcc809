import "./review.css";
import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { AnswerDelivery } from "./parts/delivery";

export const generateMetadata = titled("review", (t) => t("title"));

export default function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["review"]}>
      <main className="mx-auto flex min-h-dvh max-w-lg touch-manipulation flex-col gap-4 overflow-x-clip px-4 py-3">
        <AnswerDelivery />
        {children}
      </main>
    </Translations>
  );
}
