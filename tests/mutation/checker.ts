// Changes each solution that pupils are shown, one small mutation at a time, and lists the changes
// that the checker lets through, in a lesson or in marking.
//
//   deno run -A mutation/checker.ts [part of "project/function"]
import { SEEDS } from "../../classroom/feedback/checking/trials.ts";
import { givesPicture } from "../../classroom/project/paint/supplies.ts";
import { declarationOf, solutionCodeOf } from "../../classroom/project/source/model.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { checkCode } from "../support/checking.ts";
import { HARMLESS } from "./harmless.ts";
import { mutantsOf } from "./mutants.ts";

/** A change to a drawing, or to a click on it, is mostly another look. tests/painted/ tries those. */
const hasFreeLook = (project, { name, worksWith = [] }) =>
  project.paints && [name, ...worksWith].some((each) => givesPicture(declarationOf(project, each)));

const [filter = ""] = Deno.args;
const count = { caught: 0, harmless: 0, surviving: 0, "wrongly listed": 0 };
for (const project of ourProjects()) {
  for (const exercise of project.exercises) {
    const title = `${project.id}/${exercise.name}`;
    if (!title.includes(filter)) continue;
    if (hasFreeLook(project, exercise)) continue;
    const listed = new Set(Object.keys(HARMLESS[title] ?? {}));
    for (const { name, source } of mutantsOf(solutionCodeOf(project)(exercise))) {
      const passing = Object.entries(SEEDS).filter(([, seed]) =>
        checkCode(project, source, seed)[exercise.name]?.verdict?.passed
      ).map(([use]) => use);
      // What changes nothing is right code, and must pass everywhere.
      if (passing.length === Object.keys(SEEDS).length && listed.delete(name)) count.harmless++;
      else if (passing.length === 0) count.caught++;
      else {
        count.surviving++;
        console.log(`${title} survives (${passing.join(", ")}): ${name}`);
      }
    }
    for (const name of listed) console.log(`${title} is listed, and does not pass: ${name}`);
    count["wrongly listed"] += listed.size;
  }
}
console.log(Object.entries(count).map(([verdict, total]) => `${total} ${verdict}`).join(", "));
console.log(`${Math.round(performance.now() / 1000)} s`);
Deno.exit(count.surviving + count["wrongly listed"] > 0 ? 1 : 0);
