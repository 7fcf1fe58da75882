// The part of the diagnosis that `scripts.ts` bundles, to run where the pupil's code does.
export { sift } from "./sifter.ts";
export { watch } from "./watcher.ts";
