// The compiler's worker. It reads pupils' code and runs none. Its first message is the setup.
import type { Request, Setup } from "./protocol.ts";
import { openService } from "./service.ts";

const scope = globalThis as unknown as MessagePort;

scope.onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  const about = openService(setup);
  scope.onmessage = ({ data: { number, cells, question, args } }: MessageEvent<Request>) => {
    let answer: unknown;
    try {
      answer = Reflect.apply(about(cells)[question], undefined, args);
    } catch { /* Code can be nested too deeply for the compiler. It then has nothing to say. */ }
    scope.postMessage({ number, answer });
  };
};
