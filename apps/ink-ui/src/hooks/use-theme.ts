import { type Context, createContext, use } from "react";
import { type Theme, themeFor } from "../theme/theme.ts";

export const ThemeContext: Context<Theme> = createContext(themeFor({}, {}));

export function useTheme(): Theme {
  return use(ThemeContext);
}
