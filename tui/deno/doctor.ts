// `recre doctor`: what a school machine lacks, and how to get it without administrator rights.
import { causeOf } from "../../common/failure.ts";
import {
  CONDA_INSTALLERS,
  findJupyterLab,
  findProgram,
  JUPYTER_COMMAND,
} from "../../common/deno/programs.ts";
import type { Language } from "../../games/language.ts";
import { doctorText } from "../locales/doctor.ts";
import { fits, SMALLEST } from "../screens/frame.ts";
import { probe, tryDataFolder, variable } from "./open_store.ts";
import type { Store } from "../storage/store.ts";
import { lineWorld } from "../terminal/lines.ts";
import { standardLines } from "./standard_lines.ts";
import { isInteractive } from "./terminal.ts";
import { wrap } from "../widgets/text.ts";

interface Finding {
  readonly subject: string;
  readonly state: string;
  /** Present when something is missing. */
  readonly advice?: string;
  /** Whether one can do without it. */
  readonly isOptional?: boolean;
}

function forPlaying(store: Store, language: Language): Finding[] {
  const text = doctorText[language];
  const [major, minor] = Deno.version.deno.split(".").map(Number);
  const deno = {
    subject: "Deno",
    state: Deno.version.deno,
    advice: major * 100 + minor >= 209 ? undefined : text.oldDeno,
  };

  const { columns = 0, rows = 0 } = isInteractive() ? Deno.consoleSize() : {};
  const tooSmall = fits({ width: columns, height: rows }) ? undefined : text.enlarge(SMALLEST);
  const terminal = isInteractive()
    ? { subject: text.terminal, state: `${columns}×${rows}`, advice: tooSmall }
    : { subject: text.terminal, state: text.missing, advice: text.notTerminal, isOptional: true };

  const place = store.folder ?? text.localStorage;
  try {
    probe(store);
    const { files, fault } = tryDataFolder();
    const advice = fault && `${files?.folder}${text.colon} ${fault[language]}. ${text.noSaves}`;
    return [deno, terminal, { subject: text.saves, state: place, advice, isOptional: true }];
  } catch (error) {
    return [deno, terminal, {
      subject: text.saves,
      state: `${place}, ${causeOf(error)[language]}`,
      advice: text.noSaves,
    }];
  }
}

function forLessons(language: Language): Finding[] {
  const text = doctorText[language];
  if (
    variable("PATH") === undefined ||
    Deno.permissions.querySync({ name: "read" }).state !== "granted"
  ) {
    return [{ subject: "Node, JupyterLab", state: "?", advice: text.notAllowed, isOptional: true }];
  }
  const [node, jupyter] = [findProgram("node"), findJupyterLab(variable)];
  const installer = CONDA_INSTALLERS.find((name) => findProgram(name));
  const howToGet = installer ? text.willInstall(installer) : text.noJupyter(JUPYTER_COMMAND);
  return [
    {
      subject: "Node",
      state: node ?? text.missing,
      advice: node ? undefined : text.noNode,
      isOptional: true,
    },
    {
      subject: "JupyterLab",
      state: jupyter ?? text.missing,
      advice: jupyter ? undefined : howToGet,
      isOptional: !!installer,
    },
  ];
}

/** Gives 1 if something needed is missing. */
export function runDoctor(store: Store, language: Language): number {
  const text = doctorText[language];
  const { say, tint } = lineWorld(standardLines, language, Math.random, false);
  const report = (title: string, findings: readonly Finding[]): boolean => {
    say(title);
    for (const { subject, state, advice, isOptional } of findings) {
      const mark = !advice
        ? tint("✓", "green")
        : isOptional
        ? tint("!", "yellow")
        : tint("✗", "red");
      say(`  ${mark} ${subject}${text.colon} ${state}`);
      for (const line of advice ? wrap(advice, 74) : []) say(`    ${line}`);
    }
    return findings.every(({ advice, isOptional }) => !advice || isOptional);
  };
  const canPlay = report(text.playing, forPlaying(store, language));
  say(`  ${text.sample}\n    ${tint("▄▄", "red")}${tint("██", "yellow")}${tint("▀▀", "blue")}`);
  return report(text.lessons, forLessons(language)) && canPlay ? 0 : 1;
}
