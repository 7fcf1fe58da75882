export default {
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    setupFiles: ["support/setup.js"],
    // The source is loaded by Deno itself, exactly as when it is played. Only tests are .js files.
    server: { deps: { external: [/\.ts$/] } },
  },
};
