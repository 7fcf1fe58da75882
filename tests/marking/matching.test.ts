// Whose work is whose: what is sure, what is proposed, and what is asked.
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withAnswer } from "../../classroom/marking/class/answers.ts";
import { classOf } from "../../classroom/marking/class/members.ts";
import { questionsOf } from "../../classroom/marking/class/questions.ts";
import { arrivalsIn } from "../../classroom/marking/intake/arrivals.ts";
import { knownNames, planOf } from "../../classroom/marking/intake/plan.ts";
import { bytesOf } from "../../classroom/marking/record/contents.ts";
import { newRecord } from "../../classroom/marking/record/record.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { IS_FULL } from "../support/sampling.ts";

const project = shippedProject("hanoi");
const sheet = (text) => text && { path: "sheet.csv", bytes: Buffer.from(text) };

/** Each path's first folder is a source. A file holds its own path, by which it is recognised. */
async function matched(paths, { list, worksheet, record = newRecord({ project }, "fr") } = {}) {
  const entries = paths.map((path) => (
    { path: path.split("/"), size: 1, read: () => Promise.resolve(Buffer.from(path)) }
  ));
  const sources = [...Map.groupBy(entries, ({ path }) => path[0])]
    .map(([top, entries]) => ({ path: `/home/${top}`, folder: "home", entries }));
  const rosters = { classList: sheet(list), worksheet: sheet(worksheet) };
  const given = await arrivalsIn(project, sources, knownNames(record, rosters));
  const plan = planOf(project, record, { ...given, ...rosters }, true);
  const { members, byKey } = classOf(plan.record), questions = questionsOf(plan.record);
  const filesOf = ({ team }) =>
    team.flatMap((key) => byKey.get(key).handIns).flatMap(({ files }) => files)
      .map(({ pieces }) => Buffer.from(bytesOf(plan.record.pieces, pieces)).toString());
  const files = Object.fromEntries(members.map((each) => [each.name, filesOf(each)]));
  const asked = questions.map(({ member }) => member.name);
  return { ...plan, members, questions, filesOf, files, asked };
}
const namesOf = (members) => members?.map(({ name }) => name);

const LIST =
  "Paul Martin\nZoé Martin\nLéo Petit;Ana Ruiz\nAwa N'Diaye\nJean Roy\nJean-Paul Marie Roy";

test.each([
  ["MARTIN zoe", "Zoé Martin"],
  ["NDiaye Awa", "Awa N'Diaye"],
  ["n_diaye_awa", "Awa N'Diaye"],
  ["hanoi_zoe_martin", "Zoé Martin"],
  ["Zoé Martin retard", "Zoé Martin"],
])("%s is a whole name, and goes to %s", async (name, owner) => {
  const { files, asked } = await matched([`class/${name}.ts`], { list: LIST });
  expect([files[owner], asked]).toEqual([[`class/${name}.ts`], []]);
});

test.each([
  ["Ruiz", ["Ana Ruiz"]],
  ["Zoé Matrin", ["Zoé Martin"]],
  ["ana ruiz-leo petit", ["Léo Petit", "Ana Ruiz"]],
  ["Léo et Ana", ["Léo Petit", "Ana Ruiz"]],
  ["Léo Ruiz", undefined],
  ["Martin", undefined],
  ["Roy Jean-Paul", undefined],
  ["Zoé Martin (1)", undefined],
])("%s goes to nobody by itself, and is proposed to %j", async (name, proposal) => {
  const { members, questions } = await matched([`class/${name}.ts`], { list: LIST });
  expect(namesOf(members.filter(({ handIns }) => handIns.length))).toEqual([name]);
  expect(questions.map((each) => namesOf(each.proposal)?.sort())).toEqual([proposal?.sort()]);
});

test("two names that fit one pupil are not proposed", async () => {
  for (const other of ["Ruiz", "Ana Ruiz"]) {
    const { questions } = await matched(["class/Ana.ts", `class/${other}.ts`], { list: LIST });
    expect(questions[0]).toMatchObject({ member: { name: "Ana" }, proposal: undefined });
  }
});

test("an answer holds for that hand-in, and not for the next file of its name", async () => {
  const first = await matched(["class/Martin.ts"], { list: LIST });
  const record = withAnswer(first.record, first.questions[0].member.key, [first.members[0].key]);
  expect((await matched(["class/Martin.ts"], { record })).asked).toEqual([]);
  const { files, questions } = await matched(["mail/Martin.ts"], { record });
  expect(files["Paul Martin"]).toEqual(["class/Martin.ts"]);
  expect(namesOf(questions[0].likely)).toEqual(["Zoé Martin", "Paul Martin"]);
});

test.each([
  [["a/Léa Roy.ts", "a/Léa Roy (1).ts"], [], "Léa Roy (1)"],
  [["g1/Léa Roy.ts", "g1/Max.ts", "g2/Léa Roy.ts", "g2/Zoé.ts"], [], "Léa Roy (2)"],
  [["a/Léa Roy.ts", "a/Max Lin.ts"], ["Eva Blanc/Léa Roy.ts"], "Eva Blanc / Léa Roy"],
  [["a/Léa Roy.ts", "a/hanoi.ts"], ["retard/hanoi.ts", "retard/Max Lin.ts"], "hanoi (2)"],
])("with no list, %j then %j asks about %s", async (first, late, name) => {
  const { record } = await matched(first), { asked, files } = await matched(late, { record });
  expect([asked, files["Léa Roy"]]).toEqual([[name], [first[0]]]);
});

const WORKSHEET = `Identifiant,Nom complet,Groupe,Note,Note maximale
Participant2,Léa Roy,L'équipe 1,,20
Participant3,Awa N'Diaye,L'équipe 1,,20
Participant1,Zoé Martin,Groupe par défaut,,20`;

test("Moodle's groups go to their members, never by their number, whenever the worksheet comes", async () => {
  const paths = ["Léquipe 1_1", "Groupe par défaut", "Anciens_3"]
    .map((folder) => `moodle/${folder}_assignsubmission_file/a.ts`);
  const early = await matched(paths);
  expect(early.members.map(({ moodle }) => moodle)).toEqual([undefined, undefined, undefined]);
  for (const record of [undefined, early.record]) {
    const { members, filesOf, asked } = await matched(record ? [] : paths, {
      worksheet: WORKSHEET,
      record,
    });
    expect(members.filter(({ moodle }) => moodle).map((each) => [each.moodle.id, filesOf(each)]))
      .toEqual([["2", [paths[0]]], ["3", [paths[0]]], ["1", []]]);
    // Whoever handed in for the default group may have left it since.
    expect(asked).toEqual(["Anciens", "Groupe par défaut"]);
  }
});

test("namesakes on the list and on the worksheet are told apart by their address, or asked about", async () => {
  const worksheet = "Identifiant,Nom complet,Adresse de courriel,Note,Note maximale\n" +
    "Participant7,Léa Roy,b@example.org,,20\nParticipant8,Léa Roy,a@example.org,,20";
  const paths = [7, 8].map((id) => `moodle/Léa Roy_${id}_assignsubmission_file/a.ts`);
  const list = "Élève;Courriel\nLéa Roy;a@example.org\nLéa Roy;b@example.org";
  expect((await matched(paths, { list, worksheet })).files)
    .toEqual({ "Léa Roy": [paths[1]], "Léa Roy (2)": [paths[0]] });

  const { record, questions, members } = await matched(paths, {
    list: "Léa Roy\nLéa Roy",
    worksheet,
  });
  expect(questions.map(({ member }) => member.detail)).toEqual(["b@example.org", "a@example.org"]);
  const [left] = questionsOf(withAnswer(record, questions[0].member.key, [members[0].key]));
  expect(namesOf(left.likely)).toEqual(["Léa Roy (2)"]);
});

test("a list of 3,500 rows is read, with its pairs", async () => {
  const word = (number) => [...`${number}`].map((digit) => "bcdfgjklmn"[digit] + "a").join("");
  const rows = Array.from({ length: 3500 }, (_, row) => `Exemple;E${word(row)};${row >> 1}1`);
  const { files } = await matched([`class/Exemple E${word(3499)}.ts`], {
    list: `Nom;Prénom;Binôme\n${rows.join("\n")}`,
  });
  expect(Object.values(files).map(({ length }) => length).slice(3497)).toEqual([0, 1, 1]);
});

// Few names, so that classes are full of namesakes, compound names and names that go both ways.
const FIRST = ["Jean", "Paul", "Jean-Paul", "Léa", "Thomas", "Martin", "Zoé", "Anne-Léa"];
const LAST = ["Martin", "Thomas", "Tour", "N'Diaye", "Le Gall", "Roy", "Hanoi", "Roy-Martin"];
const ascii = (text) => text.normalize("NFD").replace(/[\u0300-\u036f']/g, "");
const SPELLINGS = [
  ({ first, last }) => `${first} ${last}`,
  ({ first, last }) => `${last.toUpperCase()} ${first}`,
  ({ first, last }) => ascii(`${last}_${first}`).toLowerCase(),
  ({ first, last }) => `tours_de_hanoi_${first}_${last}_v2`,
  ({ first }) => first,
  ({ first, last }) => `${first} ${last}x`,
];
const madeUpClass = fc.array(
  fc.record({
    first: fc.constantFrom(...FIRST),
    last: fc.constantFrom(...LAST),
    spelling: fc.nat(SPELLINGS.length - 1),
    isAbsent: fc.nat(4).map((draw) => draw === 0),
    pair: fc.constantFrom("", "", "seul", "en solo", "1", "2", "3", "4"),
  }),
  { minLength: 2, maxLength: 10 },
);

test("in made-up classes, no work lands on another pupil, and none is lost", async () => {
  const counts = { handedIn: 0, sure: 0 };
  const holds = async (people, isMoodle) => {
    const rows = people.map(({ first, last, pair }) => `${last};${first};${pair}`);
    const list = `Nom;Prénom;Binôme\n${rows.join("\n")}`;
    const worksheet = isMoodle
      ? "Identifiant;Nom complet;Note;Note maximale\n" +
        people.map((each, row) => `Participant${row};${SPELLINGS[0](each)};;20`).join("\n")
      : undefined;
    const pathOf = (each, row) =>
      isMoodle
        ? `moodle/${ascii(SPELLINGS[0](each))}_${row}_assignsubmission_file/a.ts`
        : `g${row}/${SPELLINGS[each.spelling](each)}.ts`;
    const all = people.map(pathOf);
    const paths = all.filter((_, row) => !people[row].isAbsent);
    const early = await matched(paths.slice(1), { list, worksheet });
    const known = await matched(paths, { list, worksheet });
    const again = await matched(paths.toReversed(), { list, worksheet, record: known.record });
    expect(again.files).toEqual(known.files);
    const late = await matched(paths, { list, worksheet, record: early.record });

    for (const { members: pupils, filesOf, questions } of [known, late]) {
      for (const [row, { pair }] of people.entries()) {
        const team = all.filter((_, other) =>
          other === row || /\d/.test(pair) && people[other].pair === pair
        );
        expect(pupils[row].isUnmatched).toBe(false);
        expect(team).toEqual(expect.arrayContaining(filesOf(pupils[row])));
        expect([undefined, `${row}`]).toContain(pupils[row].moodle?.id);
      }
      expect(new Set(pupils.flatMap(filesOf))).toEqual(new Set(paths));
      expect(questions.length).toBe(pupils.length - people.length);
    }
    counts.handedIn += paths.length;
    counts.sure += paths.length - known.questions.filter(({ proposal }) => !proposal).length;
  };
  await fc.assert(fc.asyncProperty(madeUpClass, fc.boolean(), holds), {
    seed: 1,
    numRuns: IS_FULL ? 150 : 30,
  });
  // Asking about everything would be safe too, and useless.
  expect(counts.sure / counts.handedIn).toBeGreaterThan(0.6);
});
