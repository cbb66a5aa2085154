import { displayWidth } from "@wordgames/node";
import stringWidth from "string-width";
import { expect, test } from "vitest";

test.each([
  "otter",
  "élève",
  "e\u0301",
  "выдра",
  "学校",
  "학교",
  "किताब",
  "क्षमा",
  "தமிழ்",
  "น้ำ",
  "─✓…",
  "🟩👍🏽",
  "❤️🇫🇷",
])("%s is as wide to us as it is to Ink's layout", (text) => expect(displayWidth(text)).toBe(stringWidth(text)));
