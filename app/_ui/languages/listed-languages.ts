export const MOST_TAUGHT = ["en", "es", "fr", "de", "it", "ru", "zh", "ar"];
export const COMMON = (
  "af am bg bn ca cs cy da el et eu fa fi fil ga grc gu he hi hr hu hy id is ja ka kk ko ku la lt lv mi ms nb " +
  "nl pa pl ps pt pt-BR ro sk sl so sq sr sv sw ta th tr uk ur uz vi yue zh-Hant"
).split(" ");
