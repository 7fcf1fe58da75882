// A game as one file, to take home.
import { toBase64 } from "@exodus/bytes/base64.js";
import { deflateSync } from "fflate";
import { Failure } from "../../../../common/failure.ts";
import type { Language } from "../../../../games/language.ts";
import type { GameSources } from "../../../feedback/game/code.ts";
import { pageOf, type Scripts } from "../../page_file.ts";
import { cartridgeOf } from "./cartridge.ts";

const MOST_BYTES = 300_000;

export interface GamePage {
  readonly fileName: string;
  readonly html: string;
  readonly missing: readonly string[];
}

/** It holds all of the project's rules, so a closed project must be the pupils' edition. */
export function gamePageOf(sources: GameSources, language: Language, scripts: Scripts): GamePage {
  const cartridge = cartridgeOf(sources, scripts),
    { id, title, author, missing, obstacle } = cartridge.code;
  if (obstacle) throw new Failure(obstacle);
  const game = toBase64(
    deflateSync(new TextEncoder().encode(JSON.stringify(cartridge)), { level: 9 }),
  );
  const heading = [title[language], author].filter(Boolean).join(" · ");
  const html = pageOf(
    heading,
    "web-game",
    [],
    { language, isExam: false, projects: [], game },
    scripts,
  );
  if (new TextEncoder().encode(html).length > MOST_BYTES) {
    throw new Failure({
      fr: `Ce jeu dépasse ${MOST_BYTES / 1000} Ko : raccourcissez son code.`,
      en: `This game is over ${MOST_BYTES / 1000} KB: shorten its code.`,
    });
  }
  return {
    fileName: `${
      sources.work.project.game && !sources.title
        ? sources.work.project.fileName[language]
        : id.replace("painted-", "")
    }.html`,
    html,
    missing,
  };
}
