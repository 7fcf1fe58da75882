// Node loads this before tslab: node --require tslab.cjs …/bin/tslab kernel …
import { createRequire } from "node:module";
import { inspect } from "node:util";
import { fromTslab, tslabJournal } from "./tslab_hooks.ts";

declare const __filename: string;

// tslab sends without waiting, and zeromq puts off every 512th send that may block. Those behind it
// are then lost, and the cell never ends. With these options no send can block.
const zeromq = fromTslab("zeromq") as Record<string, new (options: object) => object>;
for (const kind of ["Publisher", "Router"]) {
  const Socket = zeromq[kind];
  Object.defineProperty(zeromq, kind, {
    enumerable: true,
    value: function (): object {
      return new Socket({ sendTimeout: 0, sendHighWaterMark: 0 });
    },
  });
}

// JupyterLab takes several times longer to draw printed numbers in colour.
Object.assign(inspect, { styles: {} });

tslabJournal(createRequire(__filename)("./lessons.cjs").watchedCell);
