import type { ReactNode } from "react";
import { ThemeChoice } from "@/app/_ui/stage/theme-choice";
import { useScreen } from "../screen-context";

export function ThemePanel(): ReactNode {
  const { theme, chooseTheme } = useScreen();
  return <ThemeChoice chosen={theme} onChoose={chooseTheme} />;
}
