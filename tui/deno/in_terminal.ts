import { Failure } from "../../common/failure.ts";
import { firstApp, type Launch, playFullScreen } from "../full_screen.ts";
import { commandText } from "../locales/commands.ts";
import type { Store } from "../storage/store.ts";
import { after } from "../terminal/timer.ts";
import { isInteractive, openTerminal } from "./terminal.ts";

export function playInTerminal(launch: Launch, store: Store, ascii: boolean): Promise<void> {
  const app = firstApp(launch, store);
  if (!isInteractive()) {
    throw new Failure(commandText.noTerminal(launch.game?.plainProgram !== undefined));
  }
  const look = { colour: !Deno.noColor, ascii };
  return playFullScreen(app, { store, look, clock: () => performance.now(), after, openTerminal });
}
