import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** Timeouts only catch a hang. Speed is the business of the benchmarks. */
function project(name: string, include: string, timeout: number, exclude: string[] = []) {
  const setupFiles = 'test/support/yield-between-tests.ts';
  return { test: { name, include: [include], exclude, setupFiles, testTimeout: timeout, hookTimeout: timeout } };
}

export default defineConfig({
  test: {
    globalSetup: 'test/support/bundle-once.ts',
    maxWorkers: 2,
    minWorkers: 1,
    projects: [
      project('unit', 'test/**/*.test.ts', 3 * MINUTE, ['test/browser/**', 'test/package/**']),
      project('browser', 'test/browser/**/*.test.ts', 3 * MINUTE),
      project('package', 'test/package/**/*.test.ts', 10 * MINUTE),
    ],
  },
});
