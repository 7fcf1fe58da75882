// The page of one game.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { inflateSync } from "fflate";
import { contents } from "../../contents.ts";
import { startPage } from "../../starting/mod.ts";
import { browserStore } from "../player_store.ts";
import { type Cartridge, PaintedGame } from "./painted_game.tsx";

const cartridge: Cartridge = JSON.parse(
  new TextDecoder().decode(inflateSync(fromBase64(contents.game!))),
);
const { language } = contents, { title, author = "" } = cartridge.code;

startPage(
  <main class="one-game night">
    <h1>
      {title[language]}{" "}
      {author && <small>{`${{ fr: "par", en: "by" }[language]} ${author}`}</small>}
    </h1>
    <PaintedGame
      {...{ cartridge, language }}
      store={browserStore(`games/${encodeURIComponent(author)}/`)}
    />
  </main>,
);
