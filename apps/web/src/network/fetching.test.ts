import { beforeEach, expect, test, vi } from "vitest";
import { fetchText, isLoadError, keepTrying } from "./fetching.ts";

beforeEach(() => void vi.useFakeTimers());

const cut = () => Promise.reject(new TypeError("Failed to fetch"));
const hang = (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));

test.each([
  ["a cut", cut],
  ["a request that hangs", hang],
  ["a server's error", async () => new Response("[]", { status: 503 })],
  ["a login page", async () => new Response("<html>")],
])("a file is fetched again after %s", async (_, fault) => {
  vi.stubGlobal("fetch", vi.fn(async () => new Response("[1]")).mockImplementationOnce(fault));
  const fetching = fetchText("a.json", JSON.parse);
  await vi.runAllTimersAsync();
  expect(await fetching).toEqual([1]);
});

test("only a file that never comes is blamed on the connection", async () => {
  vi.stubGlobal("fetch", cut);
  const failure = fetchText("a.json", JSON.parse).catch((error) => error);
  await vi.runAllTimersAsync();
  expect([await failure, new TypeError("toSorted is not a function")].map(isLoadError)).toEqual([true, false]);
});

test("what a game can wait for is tried again as soon as the network is back", async () => {
  const load = vi.fn().mockImplementationOnce(cut);
  const trying = keepTrying(load);
  await vi.advanceTimersByTimeAsync(1);
  dispatchEvent(new Event("online"));
  await trying;
  expect(load).toHaveBeenCalledTimes(2);
});
