import { IS_FULL } from "./support/sampling.ts";

export default {
  test: {
    testNamePattern: IS_FULL ? undefined : /^(?!.*slow: )/,
    // These limits only end what hangs, so they leave room for a very busy machine.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: "100%",
    // Each worker loads the source once, and not once for each file.
    isolate: false,
    setupFiles: ["support/setup.ts"],
    // The source is loaded by Deno itself, exactly as when it is played.
    server: { deps: { external: [/^(?!.*\/tests\/).*\.tsx?$/] } },
  },
};
