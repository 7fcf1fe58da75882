// The only file that reads how an engine (V8, Firefox, Safari) or the compiler words an error.
import { NOT_WRITTEN } from "../../project/names.ts";
import { twinOf } from "./python_words.ts";
import type { ErrorKind } from "./sentences.ts";

export interface Classified {
  /** "thrown": a program's own message. "other": an engine's or the compiler's, that we do not know. */
  readonly kind: ErrorKind | "thrown";
  /** Only where every engine gives it, so that all of them lead to the same sentence. */
  readonly name?: string;
}

/** The first that fits is used. What a pattern captures is the name. */
type Wordings = readonly (readonly [ErrorKind, ...RegExp[]])[];

/** Tried on the message of a TypeError, a RangeError and their like. */
const OF_ENGINES: Wordings = [
  ["endless-loop", /^stopped: loop/],
  ["never-settles", /^stopped: promise/],
  [
    "reaches-outside",
    /^(?:Can't find variable: )?(Deno|process|require|fetch|document|window|Buffer)(?: is not defined)?$/,
    /^(Deno|process)\.[\w.]+ is not a function/,
  ],
  [
    "unknown-name",
    /^(\S+) is not defined/,
    /^assignment to undeclared variable (\S+)/,
    /^Can't find variable: (\S+)/,
  ],
  ["used-too-early", /'([^']+)' before initialization/, /^Cannot access uninitialized variable/],
  ["assigns-constant", /^(?:invalid )?assignment to const/i],
  [
    "read-only",
    /^Cannot (?:assign to read only|create|add) property/,
    /is read-only$|^can't (?:assign to|define).* property/,
    /^Attempted to assign to readonly property/,
  ],
  // V8 says the same of a missing function and of a result that is no array. Methods go missing.
  ["not-iterable", /^(?:__see\.\w+|[^.]*) is not a function or its return value is not iterable/],
  [
    "not-a-function",
    /^\w+ [\p{ID_Continue}$]+ is not a function/u,
    /(?:(?:^|[^\p{ID_Continue}$])([\p{ID_Start}$_][\p{ID_Continue}$]*))? is not a function/u,
  ],
  ["not-iterable", /is not iterable|Symbol\.iterator|^Spread syntax requires/],
  [
    "missing-value",
    /^Cannot (?:read|set|destructure) propert|^can't access property|\bis (?:undefined|null)$/,
    /^(?:undefined|null) is not an object|convert (?:undefined|null)(?: or null)? to object/,
  ],
  ["in-on-value", /'in' operator|side of 'in'|evaluating '.* in /],
  ["endless-recursion", /^Maximum call stack|^too much recursion/],
  [
    "impossible-size",
    /^invalid (?:array length|string length|count)|^repeat count|out of memory|size overflow|^Too much memory/i,
  ],
  ["empty-reduce", /^reduce of empty array/i],
  ["not-json", /\bJSON\b/],
  [
    "other",
    /^(?:cannot|can't) (?:convert|mix|use|call|delete|redefine|set)|^class constructor|^Failed to execute/i,
    /^invalid (?:index|or out|Array\.|time|date|code point|regular)|^precision \d|^The comparison function/i,
    /is not a constructor|^\w+\(\) .*argument|could not be cloned|operation is insecure/,
    /requires 'new'|without new is forbidden|is not an entry object|^iterable for \w+ should/,
    /non-global RegExp|must be called with a global|'instanceof'|BigInt|^\w+\.prototype\./,
  ],
];

/** Tried on the compiler's English. */
const OF_THE_COMPILER: Wordings = [
  ["unknown-name", /^Cannot find name '(.+?)'/],
  ["no-such-field", /^Property '(.+?)' does not exist/],
  ["used-too-early", /^Block-scoped variable '(.+?)' used before/],
  ["assigns-constant", /because it is a constant/],
  ["read-only", /only permits reading|because it is a read-only/],
  ["not-a-function", /^This expression is not callable/],
  ["not-iterable", /Symbol\.iterator|is not an array type/],
  ["in-on-value", /side of an 'in' expression/],
  ["arrow-for-comparison", /^Type '\(\w+: any\) => .*' is not assignable to type 'boolean'/],
  ["chained-comparison", /cannot be applied to types 'boolean' and 'number'/],
  ["not-a-number", /side of an arithmetic operation/],
  ["missing-return", /must return a value/],
  ["compares-arrays", /compares objects by reference/],
  ["adds-arrays", /^Operator '\+' cannot be applied to types '.*\[\]'/],
  ["tuple", /comma operator/],
  ["in-for-of", /'for\.\.\.in' statement/],
  ["compares-with-nan", /^This condition will always return '\w+'\./],
  ["never-equal", /have no overlap/],
  ["wrong-type", /is not assignable to|cannot be applied to types/],
  ["stray-semicolon", /cannot be the empty statement/],
  ["argument-count", /^Expected .* arguments?, but got/],
  ["declared-twice", /^(?:Cannot redeclare block-scoped variable|Duplicate identifier) '(.+?)'/],
];

/** A pupil's own `count` or `index` is no method of Python's. */
const METHOD = /\.\w+ is not a function|^Property .* on type '(?:string|Math|.*\[\])'/;

function firstFit(wordings: Wordings, message: string): Classified | undefined {
  for (const [kind, ...patterns] of wordings) {
    const [found, name] = patterns.map((pattern) => message.match(pattern)).find(Boolean) ?? [];
    if (found === undefined) continue;
    const isPython = name !== undefined &&
      (kind === "unknown-name"
        ? twinOf(name, "keyword", "name")
        : METHOD.test(message) && twinOf(name, "method"));
    return { kind: isPython ? "python" : kind, name };
  }
}

/** An error of a running program, as `String(error)` gives it. */
export function classify(error: string): Classified {
  if (Object.values(NOT_WRITTEN).some((words) => error.includes(words))) {
    return { kind: "throw-left-in" };
  }
  // Our stand-ins end a program that calls `exit` with this.
  const [, host] = error.match(/\b(Deno|process)\.exit\(\)$/) ?? [];
  if (host) return { kind: "reaches-outside", name: host };
  const [, message] = error.match(/^(?!Assertion)[A-Z]\w+Error: (.{1,500})/) ?? [];
  return (message && firstFit(OF_ENGINES, message)) || { kind: "thrown" };
}

/** One of the compiler's complaints. */
export function classifyComplaint(message: string): Classified {
  return firstFit(OF_THE_COMPILER, message) ?? { kind: "other" };
}

/** The name that an error says does not exist. */
export function unknownNameIn(error = ""): string | undefined {
  return error.startsWith("ReferenceError") && classify(error).kind !== "used-too-early"
    ? classify(error).name
    : undefined;
}
