// The pictures, grids, linked lists and trees of a failing call, where the project draws nothing itself.
import { imagePicture, isImage } from "../../project/paint/showing.ts";
import { type Drawer, drawerFor } from "../../project/pictures/by_shape.ts";
import { type Picture, stacked } from "../../project/pictures/svg.ts";
import type { Miss } from "../checking/misses.ts";

type Labels = Readonly<Record<"given" | "expected" | "got" | "changed", string>>;

const listed = (value: unknown): readonly unknown[] => Array.isArray(value) ? value : [];

function argumentsPicture(draw: Drawer, args: readonly unknown[], others: readonly unknown[] = []) {
  const panels = args.flatMap((arg, at) => {
    const picture = draw(arg, others[at]);
    return picture ? [[`argument ${at + 1}`, picture] as const] : [];
  });
  return panels.length > 1 ? stacked(panels) : panels.at(0)?.[1];
}

/** In a visible example, those of the call that was being checked or that did not finish. */
export function argumentsOf({ call, check, run }: Miss): readonly unknown[] | undefined {
  return (call ?? check ?? run.calls?.findLast(({ result }) => result === undefined))?.args;
}

export function shapePictures(miss: Miss, labels: Labels): [string, Picture][] {
  const { check, expected, run } = miss, given = argumentsOf(miss) ?? [];
  const [changed, wanted] = [listed(run.changed), listed(expected?.changed)];
  const result = check && !expected ? undefined : run.result;
  const draw = drawerFor([...given, expected?.result, ...wanted, result, ...changed]);
  const ofExpected = draw(expected?.result, result);
  const pictures: [string, Picture | undefined][] = [
    [labels.given, argumentsPicture(draw, given)],
    [labels.expected, ofExpected ?? argumentsPicture(draw, wanted, changed)],
    [labels.got, draw(result, expected?.result, !!ofExpected)],
    [labels.changed, argumentsPicture(draw, changed, wanted.length > 0 ? wanted : given)],
  ];
  return pictures.flatMap(([label, picture]) => picture ? [[label, picture]] : []);
}

/** More would push the explanation off the screen. */
const MOST_PAINTED = 3;

/**
 * Each picture under the call that made it, where a judge compares several, or where an example has
 * only read something from them.
 */
export function paintedPictures(
  { call, run }: Miss,
  named: (args: readonly unknown[]) => string,
): [string, Picture][] | undefined {
  const calls = call?.comparedWith
    ? [call.args, ...call.comparedWith].map((args, at) => (
      { args, result: at === 0 ? run.result : run.compared?.[at - 1] }
    ))
    : isImage(run.result) && (run.calls?.length ?? 0) < 2
    ? []
    : run.calls ?? [];
  const pictures = new Map(
    calls.flatMap(({ args, result }) => isImage(result) ? [[named(args), result]] : []),
  );
  return pictures.size === 0 || pictures.size > MOST_PAINTED
    ? undefined
    : [...pictures].map(([name, image]) => [name, imagePicture(image)]);
}
