// A marking over weeks, against a plain model of who did what. Each file and each comment carries
// a token, by which it is recognised wherever it turns up.
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { withAnswer, withPair, withVersion } from "../../classroom/marking/class/answers.ts";
import { arrivalsIn } from "../../classroom/marking/intake/arrivals.ts";
import { knownNames, planOf } from "../../classroom/marking/intake/plan.ts";
import { OtherMarking } from "../../classroom/marking/mark_class.ts";
import { assessed } from "../../classroom/marking/record/assessing.ts";
import { bytesOf } from "../../classroom/marking/record/contents.ts";
import { withValue } from "../../classroom/marking/record/correcting.ts";
import { withSheets } from "../../classroom/marking/record/edits.ts";
import { FIELDS, functionPoints } from "../../classroom/marking/record/fields.ts";
import { recordBytes } from "../../classroom/marking/record/file.ts";
import { dated, merged } from "../../classroom/marking/record/merging.ts";
import { resultsOf } from "../../classroom/marking/record/results.ts";
import { rescaled, withTerms } from "../../classroom/marking/record/terms.ts";
import { marker, marking, project, RIGHT, sheet, WRONG } from "../support/marking.ts";
import { IS_FULL } from "../support/sampling.ts";

// Namesakes within a class and across the two, and first names in common.
const CLASSES = [
  ["Léa Roy", "Léa Roy", "Max Lin", "Max Blanc", "Zoé Petit", "Ana Ruiz"],
  ["Léa Roy", "Max Faure", "Zoé Moulin", "Eva Simon", "Noé Garnier", "Ali Caron"],
].map((names, group) =>
  names.map((name, row) => ({ name, group, row, id: `${10 * group + row + 1}` }))
);
const emailOf = ({ id }) => `p${id}@example.org`;
const rostersOf = (pupils, isMoodle) =>
  isMoodle
    ? {
      worksheet: sheet(
        "Identifiant,Nom complet,Adresse de courriel,Note,Note maximale\n" +
          pupils.map((each) => `${each.id},${each.name},${emailOf(each)},,20\n`).join(""),
      ),
    }
    : {
      classList: sheet(
        `Élève;Courriel\n${pupils.map((each) => `${each.name};${emailOf(each)}\n`).join("")}`,
      ),
    };

const PATHS = [
  ({ name }) => `${name}.ts`,
  ({ name }) => `${name.split(" ")[0]}.ts`,
  ({ name }) => `${name} (1).ts`,
  ({ name }) => `${name}/Zoé Petit.ts`,
  ({ name }) => `${name}/moyenne.ts`,
  () => "bases.ts",
];
const inMoodle = ({ name, id }) => `${name}_${id}_assignsubmission_file/tp.ts`;

function sourcesOf(files, folder) {
  const entries = files.map(({ path, text }) => ({
    path: [folder, ...path.split("/")],
    size: Buffer.byteLength(text),
    read: () => Promise.resolve(new Uint8Array(Buffer.from(text))),
  }));
  return [{ path: `/home/${folder}`, folder: "home", entries }];
}

/** There are only two answers to run, however many files hold them. */
const real = sandbox(project), outcomes = new Map();
function run(scripts) {
  const key = JSON.stringify(scripts).replace(/\/\/ token \d+/g, "");
  if (!outcomes.has(key)) outcomes.set(key, real(scripts));
  return outcomes.get(key).then(structuredClone);
}

const pupil = fc.nat(5);
const STEP = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant("late"),
      pupil,
      form: fc.nat(PATHS.length),
      isRight: fc.boolean(),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom("comment", "comment", "points", "writeUp"),
      pupil,
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("again"), which: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("pair"), pupil, other: pupil }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("remove"), pupil }) },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constant("weigh"),
      weight: fc.constantFrom(2, 6),
      scale: fc.constantFrom(10, 20),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("otherClass"), hasRoster: fc.boolean() }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom("answer", "switch") }) },
);

async function lives(isMoodle, steps, counts) {
  const [pupils, others] = CLASSES, folder = marking();
  // The model.
  const files = [], batches = [], comments = new Map(), points = new Map();
  const teams = new Map(pupils.map((each) => [each, [each]]));
  let tokens = 0;
  // The page's copy, while the teacher works there.
  let page, pageBefore;

  const record = () => page ?? folder.record();
  const marked = () => resultsOf(marker, record());
  const resultOf = (each) => marked().results.find(({ pupil }) => pupil.detail === emailOf(each));
  const textOf = ({ files }) => Buffer.from(bytesOf(record().pieces, files[0].pieces)).toString();
  const fileOf = (handIn) => files.find(({ text }) => text === textOf(handIn));
  async function inPage(change) {
    page = await assessed(marker, dated(page, change(page)), { run });
  }
  /** What has no cell in a sheet is done in the page. */
  async function anywhere(change) {
    if (!page) await switchHost();
    await inPage(change);
  }

  async function give(sources, rosters = {}) {
    if (!page) {
      return await folder.mark([], { sources, ...rosters, run, isAdding: batches.length > 1 });
    }
    const given = await arrivalsIn(project, sources, knownNames(page, rosters));
    const plan = planOf(project, page, { ...given, ...rosters }, true);
    if (plan.foreign) throw new OtherMarking(plan.foreign, "");
    await inPage(() => plan.record);
  }
  function fileBy(author, path, code) {
    return { author, path, text: `${code}\n// token ${++tokens}`, isRight: code === RIGHT };
  }
  async function handIn(batch, rosters) {
    const sources = sourcesOf(batch, `drop${batches.length}`);
    files.push(...batch), batches.push(sources);
    await give(sources, rosters);
  }
  async function switchHost() {
    if (page) {
      pageBefore = page, page = undefined;
      return await folder.mark([], {
        others: [JSON.parse(Buffer.from(recordBytes(pageBefore)))],
        run,
      });
    }
    // The folder is dropped on the page, with the edits that the command has not yet read.
    const both = pageBefore ? merged(pageBefore, folder.record()) : folder.record();
    page = both;
    await inPage((each) => withSheets(marker, each, folder.sheets()).record);
    await folder.mark([], { run });
  }
  /** The teacher knows whose each file is. */
  async function answer() {
    for (const { member: { key, handIns } } of marked().questions) {
      const owner = resultOf(fileOf(handIns[0]).author);
      counts.questions++;
      if (page) await inPage((each) => withAnswer(each, key, [owner.pupil.key]));
      else {
        folder.edit("owners.csv", `;;#${key}`, `;${owner.name};#${key}`);
        await folder.mark([], { run });
      }
    }
  }
  const codeOf = (each) =>
    files.findLast((file) => file.author === each && !file.isRemoved && !file.path.endsWith(".md"));

  const ACTIONS = {
    answer,
    switch: switchHost,
    late: ({ pupil, form, isRight }) => {
      const author = pupils[pupil],
        path = (PATHS[form] ?? (isMoodle ? inMoodle : PATHS[0]))(author);
      return handIn([fileBy(author, path, isRight ? RIGHT : WRONG)]);
    },
    writeUp: ({ pupil }) =>
      handIn([fileBy(pupils[pupil], `${pupils[pupil].name}.md`, "Compte rendu")]),
    async again({ which }) {
      const before = record().handIns;
      await give(batches[which % batches.length]);
      expect(record().handIns).toEqual(before);
    },
    async otherClass({ hasRoster }) {
      const before = record(), path = isMoodle ? inMoodle : PATHS[0];
      const sources = sourcesOf(others.map((each) => fileBy(each, path(each), WRONG)), "other");
      await expect(give(sources, hasRoster ? rostersOf(others, isMoodle) : {}))
        .rejects.toThrow("another class");
      expect(record()).toEqual(before);
    },
    async comment({ pupil }) {
      const author = pupils[pupil], result = resultOf(author), text = `token ${++tokens}`;
      const sharers = teams.get(author).filter((each) =>
        comments.get(each) === comments.get(author)
      );
      const row = (name) => new RegExp(`^(${name.replace(/[()]/g, "\\$&")};[^;]*;)([^;]*)`, "m");
      const hasOwnCell = (each) =>
        folder.text("teacher.csv").match(row(resultOf(each).name))[2] !== "";
      for (const each of sharers) {
        if (page || each === author || !hasOwnCell(each)) comments.set(each, text);
      }
      if (page) {
        return await inPage((each) =>
          withValue(each, marked().scheme, result, FIELDS.comment, text)
        );
      }
      folder.edit("teacher.csv", row(result.name), `$1${text}`);
      await folder.mark([], { run });
    },
    async points({ pupil }) {
      const author = pupils[pupil];
      await answer();
      if (!codeOf(author) || teams.get(author).length > 1) return;
      points.set(author, codeOf(author).isRight);
      await anywhere((each) => {
        const { scheme } = marked(), field = functionPoints("double");
        return withValue(each, scheme, resultOf(author), field, field.most(scheme) / 2);
      });
    },
    async pair({ pupil, other }) {
      const both = [pupils[pupil], pupils[other]];
      if (both.some((each) => teams.get(each).length > 1 || points.has(each)) || pupil === other) {
        return;
      }
      for (const each of both) teams.set(each, both);
      await anywhere((each) => withPair(each, both.map((one) => resultOf(one).pupil.key)));
    },
    async remove({ pupil }) {
      const file = codeOf(pupils[pupil]);
      if (!file || points.has(file.author)) return;
      const { id } = record().handIns.find((each) => fileOf(each) === file);
      file.isRemoved = true;
      if (page) return await inPage((each) => withVersion(each, id, "removed"));
      folder.edit("hand-ins.csv", `;;#${id}`, `;retirer;#${id}`);
      await folder.mark([], { run });
    },
    async weigh({ weight, scale }) {
      if (!page) {
        folder.write(
          "scheme.csv",
          folder.text("scheme.csv").replace(/doubler;\d+/, `doubler;${weight}`),
        );
        return await folder.mark([], { scale, run });
      }
      const weights = { ...page.terms.weights, double: { points: weight, docsPoints: 0 } };
      await inPage((each) => withTerms(each, { ...rescaled(each.terms, scale), weights }));
    },
  };

  function nothingStraysOrGoes() {
    expect(record().handIns.map(textOf).sort()).toEqual(files.map(({ text }) => text).sort());
    for (const each of pupils) {
      const { pupil, comment } = resultOf(each);
      expect(pupil.handIns.map((handIn) => fileOf(handIn).author)).toEqual(
        pupil.handIns.map(() => each),
      );
      expect(comment).toBe(comments.get(each));
      expect(pupil.moodle?.id).toBe(isMoodle ? each.id : undefined);
    }
  }

  const first = pupils.slice(0, 4).map((each, row) =>
    fileBy(
      each,
      isMoodle ? inMoodle(each) : `${each.name}${row === 1 ? " (1)" : ""}.ts`,
      row % 2 ? RIGHT : WRONG,
    )
  );
  await handIn(first, rostersOf(pupils, isMoodle));
  for (const step of [...steps, { kind: "answer" }, { kind: "switch" }, { kind: "switch" }]) {
    await ACTIONS[step.kind](step);
    counts[step.kind] = (counts[step.kind] ?? 0) + 1;
    nothingStraysOrGoes();
  }

  const { scale, teacherShare } = marked().scheme;
  for (const each of pupils) {
    const code = teams.get(each).flatMap((member) => codeOf(member) ?? []);
    const isCorrected = code.length > 0 && points.get(each) === code[0].isRight;
    const share = isCorrected ? 0.5 : Number(code.some(({ isRight }) => isRight));
    const { mark, outdated } = resultOf(each);
    expect(mark).toBe(code.length > 0 ? share * (scale - teacherShare) : undefined);
    expect(outdated.length).toBe(Number(points.has(each) && !isCorrected));
  }
}

test(
  "slow: over any history, no mark or comment is on another pupil, and nothing given is gone",
  async () => {
    const counts = { questions: 0 };
    const histories = fc.array(STEP, { minLength: 8, maxLength: 16 });
    await fc.assert(
      fc.asyncProperty(
        fc.boolean(),
        histories,
        (isMoodle, steps) => lives(isMoodle, steps, counts),
      ),
      { seed: Number(Deno.env.get("SEED") ?? 1), numRuns: IS_FULL ? 30 : 8 },
    );
    expect(
      Object.values(counts).filter((count) => count >= (IS_FULL ? 10 : 1)),
    ).toHaveLength(12);
  },
);
