// The made-up class of samples/, as if it had been dropped.
import type { Entry } from "../../../work/files/entries.ts";
import list from "../../../../samples/slots/class.csv" with { type: "text" };
import alice from "../../../../samples/slots/class/Exemple Alice.ts" with { type: "text" };
import bilal from "../../../../samples/slots/class/Exemple Bilal.ipynb" with { type: "text" };
import writeUp from "../../../../samples/slots/class/Exemple Chloé/README.md" with { type: "text" };
import chloe from "../../../../samples/slots/class/Exemple Chloé/bandit_manchot.ts" with {
  type: "text",
};
import david from "../../../../samples/slots/class/Exemple David.ts" with { type: "text" };
import emma from "../../../../samples/slots/class/Exemple Emma.js" with { type: "text" };
import gaspard from "../../../../samples/slots/class/Exemple Gaspard.ts" with { type: "text" };
import hana from "../../../../samples/slots/class/Exemple Hana.ipynb" with { type: "text" };
import { entryOf } from "./files.ts";

const FILES = {
  "class.csv": list,
  "class/Exemple Alice.ts": alice,
  "class/Exemple Bilal.ipynb": bilal,
  "class/Exemple Chloé/README.md": writeUp,
  "class/Exemple Chloé/bandit_manchot.ts": chloe,
  "class/Exemple David.ts": david,
  "class/Exemple Emma.js": emma,
  "class/Exemple Gaspard.ts": gaspard,
  "class/Exemple Hana.ipynb": hana,
};

export const sampleEntries = (): Entry[] =>
  Object.entries(FILES).map(([path, text]) => entryOf(new File([text], path), path));
