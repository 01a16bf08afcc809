import type { Layout } from "./layout";

/** One set has one topic. If it has no translations, what stands beside a word explains it. */
export function forOneSet(layout: Layout, hasTranslations: boolean): Layout {
  const explains = !hasTranslations && !layout.roles.includes("definition");
  const roles = layout.roles.map((role) =>
    role === "topic" ? "ignore" : role === "translation" && explains ? "definition" : role,
  );
  return { ...layout, roles };
}
