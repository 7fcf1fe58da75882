// What a lesson supplies to the pupil.
import * as assertions from "../../project/assert.ts";
import { showValue } from "../checking/values.ts";
import type { Project } from "../../project/types.ts";
import type { Callable } from "../../realm/runtime/binder.ts";
import { EXAMPLE_TOOLS } from "../../realm/runtime/mod.ts";
import { storageIn } from "../../realm/runtime/stand_ins.ts";
import { suppliedScript } from "../../project/source/supplied.ts";
import { throwingInFrench } from "../../../games/french_errors.ts";
import type { Language } from "../../../games/language.ts";
import { assertionNames } from "../../project/package.ts";
import type { Kernel } from "./kernel.ts";
import { words } from "./words.ts";

/** Node has no localStorage, and Deno's kernel may refuse to open it. Then nothing outlasts the kernel. */
function storage(): object {
  try {
    if ("getItem" in globalThis.localStorage) return globalThis.localStorage;
  } catch { /* Kept in memory, below. */ }
  return storageIn(new Map());
}

/** The assertions of the doc examples, failing in the pupil's language. */
function reworded(project: Project, language: Language): Record<string, Callable> {
  const text = words[language];
  const show = (value: unknown): string => showValue(project, value, language);
  function complaint(name: string, [first, second, third]: unknown[]): unknown {
    if (name === "assert") return second ?? text.falseCondition;
    if (name === "assertEquals") return third ?? text.assertion(show(second), show(first));
    return text.failedAssertion(
      `${name}(${[first, second].filter((each) => each !== undefined).map(show).join(", ")})`,
    );
  }
  return Object.fromEntries(
    assertionNames(project).map((name) => [name, (...values: unknown[]) => {
      try {
        return (assertions[name as keyof typeof assertions] as Callable)(...values);
      } catch (error) {
        // These say what was wrong with an error, which their arguments would not.
        if (name === "assertThrows" || name === "assertIsError") {
          throw new Error(Object(error).message);
        }
        throw new Error(String(complaint(name, values)));
      }
    }]),
  );
}

export function suppliedValues(
  project: Project,
  language: Language,
  readName: Kernel["readName"],
): Record<string, unknown> {
  const given = { ...reworded(project, language), localStorage: storage(), __pupils: readName };
  const supplied = new Function(
    ...Object.keys(given),
    `return (() => {${suppliedScript(project, language)}})();`,
  );
  const values = { ...EXAMPLE_TOOLS, ...given, ...supplied(...Object.values(given)) };
  return language === "fr" ? throwingInFrench(values) : values;
}
