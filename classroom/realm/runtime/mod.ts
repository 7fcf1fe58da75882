// The code that runs beside a pupil's. `../prelude.ts` bundles it with what it imports.
import * as assertions from "../../project/assert.ts";
import { printedBy, withAnswers } from "../../../games/world.ts";
import { bind, type Callable, type Guard, offered, type Plan, type Scope } from "./binder.ts";
import type { Budget } from "./budget.ts";
import { restoreArrays } from "./harden.ts";
import { createHarness, type Harness } from "./harness.ts";
import type { Player } from "./player.ts";

export { harden } from "./harden.ts";
export { runInTurn } from "./keeper.ts";

type LoadTheirs = (
  given: Record<string, unknown>,
  tick: Budget["tick"],
  weigh: Budget["weigh"],
  attempt: (statement?: () => unknown) => unknown,
  bindEarly: (loading: Scope) => void,
) => Scope;

export interface Runtime {
  readonly ours: Scope;
  readonly harness: Harness;
  /** Gives a function that links the pupil's code, and gives each visible name's value. */
  linker(load: LoadTheirs, plan: Plan): (guard?: Guard) => Record<string, unknown>;
}

function inBothLanguages(
  tools: Pick<Player, "withAnswers" | "printedBy">,
): Record<string, unknown> {
  return { ...tools, avec_reponses: tools.withAnswers, texte_affiche: tools.printedBy };
}

/** What any example can use without being given it. */
export const EXAMPLE_TOOLS = inBothLanguages({ withAnswers, printedBy });

export function start(
  realm: { __recre?: Runtime },
  evaluate: (code: string) => unknown,
  loadOurs: (tools: typeof assertions, tick: Budget["tick"], weigh: Budget["weigh"]) => Scope,
): Runtime {
  const harness = createHarness(realm, evaluate), { tick, weigh } = harness.budget;
  const tools = inBothLanguages(harness.tools);
  const ours = loadOurs(assertions, tick, weigh);
  /** Each top-level statement has its own steps, and its error goes no further. */
  function attempt(statement?: () => unknown): unknown {
    harness.renewSteps();
    try {
      return statement?.();
    } catch {
      return undefined;
    }
  }
  return realm.__recre = {
    ours,
    harness,
    linker(load, plan) {
      delete realm.__recre; // The pupil's code must not reach our solutions.
      // Our rules reach the player through this function, whose language is English unless it is told.
      ours.consoleWorld?.set((ours.consoleWorld.get() as Callable).bind(null, plan.language));
      const globals = new Set(Reflect.ownKeys(realm));
      const visible = offered(ours, plan, { ...assertions, ...tools });
      return (guard) => {
        // Each load starts afresh, as it does for declared variables.
        for (const name of plan.isScript ? Reflect.ownKeys(realm) : []) {
          if (!globals.has(name)) Reflect.deleteProperty(realm, name);
        }
        const given = visible();
        bind(ours, (bindEarly) => load(given, tick, weigh, attempt, bindEarly), plan, guard);
        restoreArrays();
        const classes = plan.written.filter(({ isClass }) => isClass);
        return classes.length === 0 ? given : {
          ...given,
          ...Object.fromEntries(classes.map((each) => [each.ours, ours[each.ours].get()])),
        };
      };
    },
  };
}
