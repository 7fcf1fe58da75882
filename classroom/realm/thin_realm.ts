// A realm whose stand-ins hide our globals, and change none. It keeps nothing in: it is no sandbox.

/** Runs a script after the prelude. */
export type Evaluate = (script: string) => unknown;

/** Gives a function that opens a new realm each time. */
export function thinRealmOpener(prelude: string): () => Evaluate {
  const open = new Function(
    "globalThis",
    `with (globalThis) { ${prelude}; return (__code) => eval(__code); }`,
  );
  return () => open({});
}
