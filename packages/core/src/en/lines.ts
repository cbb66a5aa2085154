export function lines(text: string): string[] {
  return text.trimEnd().split("\n");
}
