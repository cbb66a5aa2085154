// Test files share a process, so this runs before each file and undoes what the last one changed.
// It is not an `afterAll`, because no hook runs for a file whose tests are all skipped.
import { vi } from "vitest";

vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
// The file gets new copies of our own modules. Libraries and built code stay loaded.
vi.resetModules();
