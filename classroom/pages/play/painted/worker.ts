// Runs in the sandbox: one version of a painted game, with its menus.
import { causeOf } from "../../../../common/failure.ts";
import { begin } from "../../../../games/playthrough.ts";
import type { App, GameScreen } from "../../../../tui/app.ts";
import { firstApp } from "../../../../tui/full_screen.ts";
import { paintedScreen } from "../../../../tui/screens/painted/mod.ts";
import { END } from "../../../../tui/screens/painted/record.ts";
import { loadScores } from "../../../../tui/screens/persistence.ts";
import { resumeGame } from "../../../../tui/screens/play.ts";
import { type Change, mirrorOf } from "../../../../tui/storage/mirror.ts";
import { gameOn } from "../../../feedback/game/machine.ts";
import { harden } from "../../../realm/runtime/harden.ts";
import { thinRealmOpener } from "../../../realm/thin_realm.ts";
import { sessionOf } from "../games/session.ts";
import { MAX_TEXT, type PaintedVersion } from "../live/messages.ts";
import type { Request } from "../protocol.ts";

const renewMemory = harden(globalThis);
const changes: Change[] = [];
let session: ReturnType<typeof sessionOf>, isLive = false;

/** The moves of the version before, played again on this one. */
function resumed(app: App, code: string, position?: string): App {
  const { seed = app.seed, moves = [], elapsedMs = 0 } = JSON.parse(position ?? "{}");
  const played = moves.filter((move: unknown) => move !== END);
  const run = { ...begin(app.current!.game, { code }, seed, played), elapsedMs };
  return resumeGame(app, { key: "", date: "", automatic: false, run });
}

function open({ code, prelude, records, language, position, ...version }: PaintedVersion): void {
  isLive = version.isLive;
  const realm = {
    evaluate: thinRealmOpener(prelude)(),
    withinTime: <T>(_: number, action: () => T) => action(),
  };
  const game: GameScreen = paintedScreen(gameOn(realm, code));
  const store = mirrorOf(records, (change) => {
    // Each change of the code would leave an autosave of its own.
    if (!(isLive && change[1]?.includes('"automatic":true'))) changes.push(change);
  });
  const app = firstApp({ games: [game], game, language }, store);
  session = sessionOf(
    isLive ? resumed(loadScores(app, store), code.fingerprint, position) : app,
    store,
    () => "",
  );
}

function answer(request: Request & { version?: PaintedVersion }): unknown {
  renewMemory();
  try {
    if (request.version) open(request.version);
    const frame = session.turn(request), { seed, moves, elapsedMs } = session.loop.app.run ?? {};
    const position = isLive ? JSON.stringify({ seed, moves, elapsedMs }) : "";
    return { frame, calls: [], position, lostMoves: 0, changes: changes.splice(0) };
  } catch (error) {
    const { fr, en } = causeOf(error);
    return { fault: { fr: fr.slice(0, MAX_TEXT), en: en.slice(0, MAX_TEXT) }, calls: [] };
  }
}

addEventListener("message", (event) => {
  const [port] = (event as MessageEvent).ports, post = port.postMessage.bind(port);
  port.onmessage = ({ data }) => post(answer(data));
}, { once: true });
