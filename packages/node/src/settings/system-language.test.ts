import { expect, test } from "vitest";
import { systemLanguage } from "./system-language.ts";

test.each([
  [{}, "en"],
  [{ LANG: "pt_PT.UTF-8" }, "pt-BR"],
  [{ LANG: "fi_FI.UTF-8" }, "en"],
  [{ LANG: "de_DE", LC_MESSAGES: "fr_CA", LC_ALL: "" }, "fr"],
  [{ LANG: "de_DE", LC_MESSAGES: "fr_CA", LC_ALL: "es_MX" }, "es"],
  [{ LANG: "ca_ES", LANGUAGE: "ca:es:en" }, "es"],
  [{ LANG: "de_DE", LANGUAGE: "de", LC_ALL: "C.UTF-8" }, "en"],
])("%j asks for %s", (env, lang) => {
  expect(systemLanguage(env, "linux")).toBe(lang);
});
