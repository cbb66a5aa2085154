import type { Message } from "@wordgames/core";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { Clipped } from "./clipped.tsx";
import { Messages } from "./messages.tsx";
import { TextField } from "./text-field.tsx";

interface QuestionProps {
  readonly prompt: string;
  readonly value: string;
  readonly isRefused: boolean;
  readonly messages: readonly Message[];
  readonly fieldWidth?: number;
  /** Shown under the field while there is no warning. */
  readonly children?: ReactNode;
}

/** A prompt, a field to type in, and under it any warning about what was typed. */
export function Question({ prompt, value, isRefused, messages, fieldWidth, children }: QuestionProps): ReactElement {
  const { isSmall, width } = useRoom();
  const warnings = messages.filter(({ tone }) => tone === "warning");
  const textWidth = Math.min(width, 76);
  return (
    <>
      <Clipped width={textWidth} alignItems="center">
        <Messages messages={messages.filter(({ tone }) => tone !== "warning")} />
      </Clipped>
      <Box flexShrink={0} marginTop={isSmall ? 0 : 1}>
        <Text bold>{prompt}</Text>
      </Box>
      <TextField value={value} width={Math.min(width, fieldWidth ?? 32)} isRefused={isRefused} />
      <Clipped width={textWidth} minHeight={isSmall ? 3 : 6} alignItems="center">
        {warnings.length > 0 ? <Messages messages={warnings} /> : children}
      </Clipped>
    </>
  );
}
