import { defineConfig } from "vitest/config";

// These tests start real processes, which are slow on a busy machine.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000 } });
