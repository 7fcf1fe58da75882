import { builtPage, launch } from "../support/pages.ts";
import { sleep } from "../support/processes.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { teacherAt } from "../support/teacher_page.ts";

const UPSIDE_DOWN = `function creer_tours(n: number): number[][] {
  const tour: number[] = [];
  for (let i = 1; i <= n; i++) tour.push(i);
  return [tour, [], []];
}`;

/** A mistake, as the check draws it and as the game shows it. */
export async function photographPage(path: string): Promise<void> {
  const address = builtPage("hanoi", "--lang", "fr"), browser = await launch("chromium");
  try {
    const page = await browser.newPage(), pupil = pupilAt(page), cell = exercise("creer_tours");
    await page.setViewport({ width: 1440, height: 1000 });
    await page.goto(address);
    await pupil.signsIn("Élève Exemple");
    await pupil.presses("Commencer Tours");
    await pupil.writes(cell, UPSIDE_DOWN);
    await pupil.presses("Vérifier", cell);
    await pupil.sees("à l'envers");
    await pupil.presses("Jeu", ".bar");
    await pupil.sees("En direct");
    await sleep(2000);
    await page.screenshot({ path });
  } finally {
    await browser.close();
  }
}

export async function photographTeacherPage(path: string): Promise<void> {
  const address = builtPage("--teacher", "--lang", "fr"), browser = await launch("chromium");
  try {
    const page = await browser.newPage(), teacher = teacherAt(page);
    await page.setViewport({ width: 1280, height: 1180 });
    await page.goto(address);
    await teacher.presses("classe fictive");
    await teacher.waits();
    await page.screenshot({ path });
  } finally {
    await browser.close();
  }
}

export async function photographWorkshop(path: string): Promise<void> {
  const address = builtPage("hanoi", "hanoi-2", "--lang", "fr"), browser = await launch("chromium");
  try {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(address);
    await pupil.signsIn("Élève Exemple");
    await pupil.presses("Entrer Atelier");
    await pupil.presses("un exemple", ".shelf");
    await pupil.sees("Vies : 3", ".game-text");
    await sleep(1000);
    await page.screenshot({ path });
  } finally {
    await browser.close();
  }
}
