// biome-ignore-all lint/suspicious/noArrayIndexKey: two messages may be the same.
import type { Message } from "@wordgames/core";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { Prose } from "./prose.tsx";

export function Messages({ messages }: { readonly messages: readonly Message[] }): ReactElement[] {
  const { tones } = useTheme().palette;
  return messages.map(({ tone, text }, at) => (
    <Prose key={at} {...tones[tone]}>
      {tone === "warning" ? `! ${text}` : text}
    </Prose>
  ));
}
