// Code that does not parse: what the pupil is told, and on which line.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { syntaxCause } from "../../classroom/feedback/diagnosis/unreadable.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import { firstSyntaxError } from "../../classroom/project/source/syntax.ts";
import { type Token, tokensOf } from "../../classroom/work/tokens.ts";
import { readCode } from "../../classroom/work/work.ts";
import { allSolutions, checkCode } from "../support/checking.ts";
import { causeIn } from "./slips.ts";

const basics = shippedProject("basics");

/** Each bracket, comma and quote, with the lines on which it may be said to be missing. */
function droppable(code: string): { at: number; lines: number[]; said: RegExp }[] {
  const open: Token[] = [];
  return tokensOf(code).flatMap((token) => {
    const { kind, text, start: at, line } = token;
    if (kind === "text") {
      const ends = [at, at + text.length - 1].filter((each) => /["`]/.test(code[each] ?? ""));
      return text
        ? ends.map((at) => ({ at, lines: [line], said: /manque un (?:guillemet|accent grave)/ }))
        : [];
    }
    if (/[([{]$/.test(text)) open.push(token);
    const lines = /[)\]}]/.test(text) ? [line, open.pop()!.line] : [line];
    // A brace that is alone on its line belongs to the line above.
    const isAlone = (each: number): boolean => code.split("\n")[each].trim() === "{";
    lines.push(...lines.filter(isAlone).map((each) => each - 1));
    const said = new RegExp(`manque une? \\S+ \`\\${text}\``);
    return /^[()[\]{},]$/.test(text) ? [{ at, lines, said }] : [];
  });
}

const LAYOUTS: Record<string, (code: string) => string> = {
  "as written": (code) => code,
  "slow: arrows": (code) => code.replace(/^function (\S+?)(\(.*) \{$/gm, "const $1 = $2 => {"),
  "slow: a parameter on each line": (code) =>
    code.replace(
      /^(function \S+?\()(.+)(\).*\{)$/gm,
      (_, head, all, end) => `${head}\n  ${all.replaceAll(", ", ",\n  ")}\n${end}`,
    ),
  "slow: braces on their own lines": (code) =>
    code.replace(/^( *)([^*\n]*\)[^(\n]*) \{$/gm, "$1$2\n$1{"),
};

describe.each(ourProjects().map((project) => [project.id, project] as const))(
  "%s",
  (_, project) => {
    test.each(Object.keys(LAYOUTS))(
      "each bracket, comma or quote dropped from a solution is named, on its line: %s",
      (layout) => {
        const wrong = project.exercises.flatMap((exercise) => {
          const whole = LAYOUTS[layout](solutionOf(project, exercise, "fr"));
          return droppable(whole).flatMap(({ at, lines, said }) => {
            const code = whole.slice(0, at) + whole.slice(at + 1);
            if (!firstSyntaxError(code, "strictly")) return [];
            const work = readCode(project, code), [cause] = work.syntaxErrors.map(syntaxCause);
            const marked = work.functions.get(exercise.name)?.marked.text ?? "";
            // Only its last brace may be left over, and then nothing of it is lost.
            const lost = marked && code.slice(code.indexOf(marked) + marked.length);
            const isRight = cause && lines.includes(cause.line! - 1) && said.test(cause.text.fr);
            return isRight && !/\w/.test(lost) ? [] : { code, cause };
          });
        });
        expect(wrong).toEqual([]);
      },
      120_000,
    );
  },
);

const sum = (line: string, end = "  }"): string =>
  `function somme(t) {\n  let s = 0;\n  ${line}\n    s += x;\n${end}\n  return s;\n}`;
const LOOP = "for (const x of t) {";

test.each([
  [sum("for (const x of t)"), 3, "Il manque une accolade `{`"],
  [sum("for (const x of t)").replace(/^ +/gm, ""), 3, "Il manque une accolade `{`"],
  [sum("for (const x of t)").replaceAll("\n", " "), 1, "accolade"],
  [sum(LOOP, "  )"), 5, "il faut `}`"],
  [sum(LOOP).replace("+= x", "+= (x // 1)"), 4, "division entière"],
  [sum(LOOP).replace("+= x", '+= f"{x}"'), 4, "vient de Python"],
  [sum(LOOP).replace("function", "export funtion"), 1, "et non `funtion`"],
  [sum(LOOP).replace("function ", ""), 1, "Il manque `const` ou `function`"],
  [sum(LOOP).replace("function ", "function \u200b"), 1, "U+200B"],
  [`/**\n * La somme.\n${sum(LOOP)}\n/** Le double. */`, 1, "il manque `*/`"],
  [
    "function somme(c) {\nif (c) {\nreturn 1\nif (!c) {\nreturn 2}\nreturn 0\n}",
    2,
    "Il manque une accolade `}`",
  ],
  [
    "function somme(c) {\n  if (c) {\n  return 1\n  if (!c) {\n  return 2}\n  return 0\n}",
    2,
    "Il manque une accolade `}`",
  ],
  [sum(LOOP, ""), 3, "Il manque une accolade `}`"],
  [sum(LOOP, "  }\n  }"), 6, "`}` en trop"],
  [sum(LOOP, "").slice(0, -1), 3, "Il manque une accolade `}`"],
  [sum(LOOP, "  }\n}").slice(0, -1), 7, "en dehors de toute fonction"],
  [`${sum(LOOP).replace("+=", "-=")}\n}`, 8, "`}` en trop"],
  [sum(`${LOOP} # on ajoute l'élément`), 3, "commence par `//`"],
  [sum("for x in t:", ""), 3, "`for (const x of t) { … }`"],
  [sum("for i in range(len(t)):", ""), 3, "`for (let i = 0; i < n; i++) { … }`"],
  [
    sum(`${LOOP} if (x < 0) {} elif (x > 0) {}`),
    3,
    "`elif` vient de Python. En TypeScript : `else if`",
  ],
  [sum(`${LOOP} if (x > 0 and x < 9)`), 3, "`and` vient de Python. En TypeScript : `&&`"],
  [sum(`${LOOP} if (not x)`), 3, "En TypeScript : `!`"],
  [sum(`${LOOP} if (x > 0 && x => 9)`), 3, "s'écrit `>=`"],
  [sum(`${LOOP} if (x =< 9)`), 3, "s'écrit `<=`"],
  [sum(`${LOOP} s = x =< 9`), 3, "s'écrit `<=`"],
  [sum("for (const case of t) {"), 3, "`case` est un mot réservé"],
  [sum(`${LOOP} s = 2x;`), 3, "collé à un nom"],
  [sum(`${LOOP} return { a = x, b = s };`), 3, "suivi de `:`"],
  [sum(`${LOOP} if (x > 0 et x < 9)`), 3, "« et » s'écrit `&&`"],
  [sum(`${LOOP} if x > 0`), 3, "les parenthèses"],
  [sum("if (s > 0) && (s < 9) {"), 3, "autour de toute la condition"],
  [sum(`${LOOP} t.push(x: number);`), 3, "Dans un appel"],
  [sum(`${LOOP} t.push(from: x, to: s);`), 3, "Dans un appel"],
  [sum(`${LOOP} somme(t: t - 1);`), 3, "Dans un appel"],
  [sum(`${LOOP} s = (s: number);`), 3, "n'attend pas `:`"],
  [sum(`let u = number[]; ${LOOP}`), 3, "sont vides"],
  [sum("for (const x on t) {"), 3, "`on`"],
  [sum(`${LOOP} s = #;`), 3, "entre guillemets"],
  [sum(`${LOOP} t.map(y -> y);`), 3, "s'écrit `=>`"],
  [sum(`let ma somme = 0; ${LOOP}`), 3, "pas d'espace"],
  [sum("if (s > 0) {} else if {"), 3, "Il manque la condition"],
  [sum("if (s > 0); {\n  } else {"), 3, "Le point-virgule après la parenthèse"],
  [sum("if (s > 0) {\n  } else {\n  } else {"), 5, "Regardez ce qui le précède"],
  [sum(`on ajoute, c'est tout\n${LOOP}`), 3, "Un commentaire commence par `//`"],
  [sum("for each (x of t) {"), 3, "sans `each`"],
  [sum(`let number r = 0; ${LOOP}`), 3, "le nom de son type"],
  [sum("if (0 not in t) {"), 3, "`!t.includes(x)`"],
  [sum(`${LOOP} if (x and s)`).replace("(t) {", "(t)\n{"), 4, "`and` vient de Python"],
  [sum("if ((s // 2) * 2 != s) {"), 3, "division entière"],
  [sum(`let r[] = []; ${LOOP}`), 3, "n'attend pas `[`"],
  [sum("if (s > = 0) {"), 3, "`>=` s'écrit sans espace"],
  [sum("if (s > 0) {} elseif (s < 0) {"), 3, "en deux mots"],
  [sum("If (s > 0) {"), 3, "en minuscules"],
  [sum("For (const x of t) {"), 3, "en minuscules"],
  [sum("si (s > 0) {"), 3, "`si` n'est pas un mot-clé"],
  [sum("if (s > 0) {\n  } esle {"), 4, "`esle` n'est pas un mot-clé"],
  [sum("for (int i = 0; i < 3; i++) {"), 3, "le nom de son type"],
  [sum("for (const x of t): {"), 3, "Ce deux-points vient de Python"],
  [sum("for (const x of t[1:]) {"), 3, "`t.slice(a, b)`"],
  [sum("const u = [2 * x for x in t]; {"), 3, "en compréhension"],
  [sum(`${LOOP} console.log("/--\\");`), 3, "barre oblique inverse"],
  [sum(`const u = s + 1\n  [s, t] = [t, s]; ${LOOP}`), 3, "Il manque un point-virgule"],
  [sum(`let t = []; ${LOOP}`), 3, "`t` est déclaré deux fois"],
  [sum(`${LOOP} s\u200b = s;`), 3, "invisible (U+200B) après `s`"],
  [sum(`${LOOP} s = “#”;`), 3, "guillemets typographiques"],
  [sum(`${LOOP} s–;`), 3, "au clavier, on écrit `--`"],
  [sum(`\u2060${LOOP}`), 3, "invisible (U+2060) à son début"],
  [sum(`${LOOP} s = s\u00ad;`), 3, "invisible (U+00AD)"],
  [
    sum(`${LOOP} s = s – 0;`),
    3,
    "`–` n'a pas de sens ici en TypeScript : au clavier, on écrit `-`",
  ],
  [sum(`f("1A)") → true\n${LOOP}`), 3, "`assertEquals(appel, résultat);`"],
  [sum(`f(g(1)) -> 2\n${LOOP}`), 3, "`assertEquals(appel, résultat);`"],
  [sum(`f((x) → x); ${LOOP}`), 3, "on écrit `=>`"],
  [sum(`${LOOP} s = s × 1;`), 3, "on écrit `*`"],
  [sum(`${LOOP} if (x ≤ 9)`), 3, "on écrit `<=`"],
  [sum(`${LOOP} console.log(“l'un”);`), 3, "guillemets typographiques"],
  [sum(`${LOOP} console.log("un”);`), 3, "guillemets typographiques"],
  [sum(`${LOOP} console.log('l'un');`), 3, "L'apostrophe ferme ce texte"],
  [sum(`${LOOP} console.log("× et #" s);`), 3, "virgule `,` ou un opérateur"],
  [sum("for (let i = 0 i < 3; i++) {"), 3, "point-virgule `;`"],
  [sum("for (let i = 0, i < 3, i++) {"), 3, "il faut des points-virgules"],
  [sum(`let s = 1; ${LOOP}`), 3, "`s` est déclaré deux fois"],
  [sum(`break; ${LOOP}`), 3, "`break` n'est dans aucune boucle"],
  [sum(`${LOOP} if (x % 2 = 1)`), 3, "écrivez `===`"],
  [sum(`${LOOP} s = s + ;`), 3, "Il manque une valeur ou un nom entre `+` et `;`"],
  [sum(LOOP).replace("return", "retrun"), 6, "`retrun` n'est pas un mot-clé"],
  [sum(LOOP).replace("function", "fonction"), 1, "et non `fonction`"],
  [sum(LOOP).replace("  return", "let r = s s;\nreturn").replace(/^ +/gm, ""), 6, "virgule"],
  [sum("for (const x of t {").replace("return s", "return s +"), 3, "parenthèse `)`"],
])("the cause of %j is on line %i: %s", (code, line, said) => {
  expect(causeIn(basics, code)).toMatchObject({
    kind: "syntax-error",
    line,
    text: { fr: expect.stringContaining(said) },
  });
});

test("a function that a missing brace cuts short is not judged", () => {
  expect(checkCode(basics, sum("for (const x of t)"))).toEqual({});
});

test.each([
  `${sum(LOOP)}\n}`,
  `${sum(LOOP)}}`,
  `${sum(LOOP)})`,
  `${sum(LOOP)}\nconsole.log(somme([1]));\n}`,
  `${sum(LOOP).slice(0, -1)}  }\n  console.log(somme([1]));\n  }`,
  `${sum(LOOP)}\nreturn 0;\n}`,
  `${sum(LOOP).replaceAll("\n", " ")}\n\n}`,
])("a whole function keeps its points, and the brace is still reported: %j", (code) => {
  expect(checkCode(basics, code).sumOf.verdict!.passed).toBe(true);
  expect(readCode(basics, code).syntaxErrors.map(syntaxCause)).toMatchObject([
    { text: { fr: expect.stringContaining("` en trop") } },
  ]);
});

test.each(["export ", ""])(
  "a missing brace and a later stray one spare what is between: %j",
  (word) => {
    const code = [
      "function doubler(x) {\n  if (x) {\n    return 2 * x;\n  return 0;\n}",
      sum(LOOP),
      "function est_ado(age) {\n  return age >= 13 && age <= 19;\n}\n}",
    ].map((each) => word + each).join("\n");
    expect(Object.values(checkCode(basics, code)).map(({ verdict }) => verdict!.passed))
      .toEqual([true, true]);
    expect(readCode(basics, code).syntaxErrors.map(syntaxCause).map(({ line }) => line))
      .toEqual([2, 16]);
  },
);

test.each([
  "function doubler(x) {\nfunction plus(a, b) {\n  return a + b;\n}\n  return plus(x, x);\n}",
  "function doubler(x) {\nfunction inutile() {\nreturn 0;\n}\nreturn 2 * x;\n}",
])("a helper that is only badly indented stays in its function: %j", (code) => {
  expect(checkCode(basics, code).double.verdict!.passed).toBe(true);
});

test("a whole function that ends in an if keeps its points before a stray return", () => {
  const code =
    "function doubler(x) {\n  if (x) return 2 * x;\n  else return 0;\n}\nreturn doubler(2);";
  expect(checkCode(basics, code).double.verdict!.passed).toBe(true);
});

test.each(["console.log(doubler(2));", 'console.log("fin");'])(
  "an arrow of two lines and no braces keeps its points before %s and a stray brace",
  (loose) => {
    const code = `const doubler = (x) =>\n  2 * x;\n${loose}\n}`;
    expect(checkCode(basics, code).double.verdict!.passed).toBe(true);
  },
);

test("any damage to a solution gets a sentence, on a line of its own code", () => {
  const whole = allSolutions("slots");
  const noise = fc.constantFrom(
    ..."{}()[]\"'`,;#=/\\\n×",
    "",
    "${",
    "/*",
    " if ",
    " else ",
    "=>",
    "let ",
  );
  const damage = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(30), noise), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(damage, (cuts) => {
      const code = cuts.reduce(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        whole,
      );
      for (const cause of readCode(shippedProject("slots"), code).syntaxErrors.map(syntaxCause)) {
        expect(cause.text.fr).toMatch(/\.$/);
        expect(code.split("\n")[cause.line! - 1]).toContain(cause.code);
      }
    }),
    { numRuns: 100, seed: 1 },
  );
}, 120_000);

test("a function that is pasted between fences is read", () => {
  const code = `const un = 1;\n\`\`\`ts\n${sum(LOOP)}\n\`\`\`\n`;
  expect(checkCode(basics, code).sumOf.verdict!.passed).toBe(true);
});
