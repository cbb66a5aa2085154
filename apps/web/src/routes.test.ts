import { expect, test } from "vitest";
import { addressOf, parseRoute } from "./routes.ts";

test("one game has one address, which reads back", () => {
  const address = addressOf("play", "tiles", { theme: "a & b", hard: true, evil: false, seed: undefined });
  expect(address).toBe("#/play/tiles?hard=true&theme=a+%26+b");
  const { screen, subject, query } = parseRoute(address);
  expect([screen, subject, query.get("theme")]).toEqual(["play", "tiles", "a & b"]);
});

test.each(["", "#", "#/"])('"%s" is the menu', (address) => {
  expect(parseRoute(address)).toMatchObject({ screen: "", subject: "" });
});
