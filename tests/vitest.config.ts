export default {
  test: {
    testTimeout: 120_000,
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: "100%",
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    setupFiles: ["support/setup.ts"],
    // The source is loaded by Deno itself, exactly as when it is played.
    server: { deps: { external: [/^(?!.*\/tests\/).*\.tsx?$/] } },
  },
};
