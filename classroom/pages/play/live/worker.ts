// Runs in the sandbox, after a game's bundle: that game, on one version of a pupil's code.
import { causeOf, Failure } from "../../../../common/failure.ts";
import { showValue } from "../../../feedback/checking/values.ts";
import { copyOf, Impossible, linkInto, type LiveCall } from "../../../feedback/live.ts";
import { openThinRealm } from "../../../realm/prelude.ts";
import { unpackProject } from "../../../project/loading/load.ts";
import type { Project } from "../../../project/types.ts";
import { harden } from "../../../realm/runtime/harden.ts";
import { type LiveSession, type Request, shelf } from "../protocol.ts";
import { type LiveCode, MAX_TEXT, type Order, type ShownCall } from "./messages.ts";

const cut = (text: string): string => text.slice(0, MAX_TEXT);

/** Does all that needs no pupil's code, so that a worker can be ready before the next change. */
function prepare(project: Project): (request: Request & { version?: LiveCode }) => unknown {
  const bundle = shelf.recreGame!;
  const realm = {
    evaluate: openThinRealm(project),
    withinTime: <T>(_: number, action: () => T) => action(),
  };
  const renewMemory = harden(globalThis);
  const latest = new Map<string, [LiveCall, unknown]>();
  let session: LiveSession, running: LiveCode;

  function open(version: LiveCode): LiveSession {
    const { script, codeLanguage: language } = running = version;
    const { game } = linkInto(realm, { project, language, script }, {
      onCall: (call, result) => latest.set(call.exercise.name, [call, result]),
    });
    const isRefusal = (error: unknown) =>
      error instanceof Impossible || !(error instanceof Failure);
    return bundle.openLive({ ...version, game, isRefusal });
  }

  function takeCalls(): ShownCall[] {
    const show = (value: unknown) => showValue(project, value, running.codeLanguage);
    const calls = [...latest].map(([exercise, [{ args }, result]]) => ({
      exercise,
      args: cut(copyOf(args.filter((arg) => typeof arg !== "function")).map(show).join(", ")),
      result: cut(show(copyOf([result])[0])),
    }));
    latest.clear();
    return calls;
  }

  return (request) => {
    renewMemory();
    try {
      if (request.version) session = open(request.version);
      const frame = session.turn(request);
      const position = session.position();
      return { frame, calls: takeCalls(), position, lostMoves: session.lostMoves() };
    } catch (error) {
      const { fr, en } = causeOf(error);
      return { fault: { fr: cut(fr), en: cut(en) }, calls: takeCalls() };
    }
  };
}

addEventListener("message", (event) => {
  const [port] = (event as MessageEvent).ports, post = port.postMessage.bind(port);
  let answer: ReturnType<typeof prepare>;
  port.onmessage = ({ data }: MessageEvent<Order>) => {
    if ("packed" in data) answer = prepare(unpackProject(data.packed));
    else post(answer(data));
  };
}, { once: true });
