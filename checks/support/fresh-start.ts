// Test files share a process, so each must leave it as it found it. This runs before each file.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  // The next file gets new copies of our own modules. Libraries and built code stay loaded.
  vi.resetModules();
});
