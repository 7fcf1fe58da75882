// The teacher's page reads awkward work as the command does.
import { beforeAll, expect, test } from "vitest";
import { AWKWARD_MARKS, AWKWARD_WORK, listWithHiddenTabs } from "../support/awkward_work.ts";
import { folderWith, zipOf } from "../support/grading.ts";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { teacherAt } from "../support/teacher_page.ts";

let address: string, folder: string;
beforeAll(async () => {
  address = builtPage("--teacher", "--lang", "fr");
  folder = folderWith({
    "classe.zip": await zipOf(AWKWARD_WORK),
    "liste.xlsx": await listWithHiddenTabs(),
  });
}, 180_000);

test.each(BROWSERS)("in %s, awkward work is read, or else has a named cause", async (name) => {
  const browser = await launch(name);
  try {
    const teacher = teacherAt(await browser.newPage());
    await teacher.page.goto(address);
    await teacher.gives(`${folder}/liste.xlsx`, `${folder}/classe.zip`);
    await teacher.waits();
    expect(await teacher.marks()).toEqual(AWKWARD_MARKS);
    for (
      const cause of ["abîmée", "compression inhabituelle", "imbrication", "Erreur de syntaxe"]
    ) {
      await teacher.sees(cause, ".decisions");
    }
    await teacher.presses("Exemple Hal", ".class-grid");
    await expect.poll(() => teacher.page.$eval("iframe", (frame) => frame.srcdoc).catch(() => ""))
      .toContain('<img src="data:image/png');
  } finally {
    await browser.close();
  }
}, 180_000);
