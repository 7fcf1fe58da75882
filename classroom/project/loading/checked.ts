// Settles what becomes of an export that has no example of its own.
import { isToWrite } from "../source/class_text.ts";
import { type Declaration, isExercise, membersIn, type Rules } from "../source/declarations.ts";
import {
  type Doc,
  looksLikeExercise,
  readDoc,
  withExamples,
  withTags,
} from "../source/doc_tags.ts";
import { classIn } from "../source/members.ts";
import { wordsInCode } from "../../../common/text.ts";

const SUPPLIED = readDoc("/** @supplied */", 0);

const isCalledIn = ({ examples }: Doc, name: string): boolean =>
  examples.some(({ code }) => code.includes(`${name}(`));

/**
 * It takes the file's other examples that name it. If there are none, nothing could mark it, so it
 * is kept from pupils like a helper. A class that leaves nothing to write is supplied.
 */
export function withOnlyChecked(
  rules: Rules,
  hasCases: (name: string) => boolean,
  mayBeConstant: boolean,
): Rules {
  const { introduction, values, types, members } = rules;
  const docs = [
    introduction,
    ...[values, types, members].flatMap((all) => [...all.values()].map(({ doc }) => doc)),
  ];
  const hasNoFunction = ![...values.values()].some(isExercise);

  function settled(each: Declaration): Declaration {
    const { name, node, doc } = each, own = [each, ...membersIn(rules, each)];
    const isMeant = own.some(({ doc }) => looksLikeExercise(doc));
    if (!isExercise(each)) {
      return mayBeConstant && (isMeant || hasNoFunction) && isCalledIn(doc, name)
        ? { ...each, isCalled: true }
        : each;
    }
    if (classIn(node) && !isMeant && !own.slice(1).some(isToWrite)) return asSupplied(each);
    if (own.some(({ name, doc }) => doc.examples.length > 0 || hasCases(name))) return each;
    const examples = docs.flatMap(({ examples }) => examples)
      .filter(({ code }) => wordsInCode(code).includes(name));
    if (examples.length > 0) {
      return { ...each, doc: withExamples(doc, examples), lacksExamples: true };
    }
    return isMeant ? each : { ...each, isExported: false, lacksExamples: true };
  }
  return { ...rules, values: new Map([...values].map(([name, each]) => [name, settled(each)])) };
}

export const asSupplied = (each: Declaration): Declaration => ({
  ...each,
  doc: withTags(each.doc, SUPPLIED),
});

/** A project that was packed in format 1 gave its classes to pupils. */
export function withClassesSupplied(rules: Rules): Rules {
  const values = [...rules.values].map(([name, each]) =>
    [name, classIn(each.node) ? asSupplied(each) : each] as const
  );
  return { ...rules, values: new Map(values) };
}
