import { memoised } from "../../memo.ts";
import { embeddedScript } from "../contents.ts";
import { type GameBundle, shelf } from "./protocol.ts";

export const bundleOf: (id: string) => GameBundle = memoised((id) => {
  new Function(embeddedScript(`web-${id}`)!)();
  return shelf.recreGame!;
});
