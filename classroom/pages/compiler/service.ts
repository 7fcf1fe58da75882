// TypeScript's language service, over a lesson's cells.
import ts from "typescript";
import { type CellFile, cellFiles, LESSON } from "./cell_files.ts";
import { frenchDoc } from "./french_docs.ts";
import { LIBRARIES } from "./libraries.ts";
import { bilingualMessages, worded } from "./messages.ts";
import { slipsIn } from "./slips.ts";
import type { CodeCell, Complaint, Description, Questions, Setup } from "./protocol.ts";

const LIBRARY = "/library.d.ts";
const KIT = "/paint.d.ts";
const MAX_COMPLAINTS = 20;

/** What the sandbox adds to JavaScript. */
const GLOBALS = `
declare var console: Record<"log" | "info" | "warn" | "error" | "table" | "clear" | "assert", (...values: unknown[]) => void>;
declare var localStorage: { getItem(key: string): string | null; setItem(key: string, text: string): void; removeItem(key: string): void; clear(): void };
declare function prompt(question?: string, fallback?: string): string;
declare function confirm(question?: string): boolean;
declare function alert(message?: unknown): void;
declare function structuredClone<T>(value: T): T;
declare function setTimeout(action: () => void, milliseconds?: number): number;
`;

/** No stricter than the notebooks' kernel. */
const OPTIONS: ts.CompilerOptions = {
  strict: false,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  skipLibCheck: true,
  types: [],
};

function described(
  { displayParts, documentation, tags = [] }: ts.QuickInfo | ts.CompletionEntryDetails,
): Description {
  return {
    // That a name from another cell is imported is our own business.
    signature: ts.displayPartsToString(displayParts)
      .replace(/^\(alias\) |\n(?:import|export) \S+$/g, ""),
    doc: ts.displayPartsToString(documentation),
    tags: tags.map(({ name, text }) => ({ name, text: ts.displayPartsToString(text) })),
  };
}

function symbolAt(program: ts.Program, path: string, at: number): ts.Symbol | undefined {
  const within = (node: ts.Node): ts.Node =>
    node.forEachChild((child) => child.pos <= at && at < child.end && within(child)) || node;
  return program.getTypeChecker().getSymbolAtLocation(within(program.getSourceFile(path)!));
}

/** The library's English is of no use to a French pupil, who gets our words or none. */
function inFrench(description: Description, symbol: ts.Symbol | undefined): Description {
  const declaration = symbol?.declarations?.[0];
  if (declaration?.getSourceFile().fileName !== LIBRARY) return description;
  const { parent } = declaration, owner = ts.isInterfaceDeclaration(parent) ? parent.name.text : "";
  return { signature: description.signature, doc: frenchDoc(owner, symbol!.name), tags: [] };
}

/** Gives a function that takes the cells as they now are. */
export function openService(
  { language, lesson, paint }: Setup,
): (cells: readonly CodeCell[]) => Questions {
  const fixed = new Map([[LIBRARY, LIBRARIES + GLOBALS], [LESSON, lesson]]);
  if (paint) fixed.set(KIT, paint);
  let texts = new Map<string, string>(), files = new Map<string, CellFile>();
  const service = ts.createLanguageService({
    getCompilationSettings: () => OPTIONS,
    getScriptFileNames: () => [...texts.keys()],
    getScriptVersion: (path) => texts.get(path) ?? "",
    getScriptSnapshot: (path) =>
      texts.has(path) ? ts.ScriptSnapshot.fromString(texts.get(path)!) : undefined,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => LIBRARY,
    useCaseSensitiveFileNames: () => true,
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
    getLocalizedDiagnosticMessages: bilingualMessages,
    resolveModuleNameLiterals: (names) =>
      names.map(({ text }) => {
        const path = /^recre\/|@std\/assert/.test(text)
          ? LESSON
          : text === "@recre/paint"
          ? KIT
          : text;
        const extension = fixed.has(path) ? ts.Extension.Dts : ts.Extension.Ts;
        return {
          resolvedModule: texts.has(path) ? { resolvedFileName: path, extension } : undefined,
        };
      }),
  });

  const questions: Questions = {
    complaints(id) {
      const { path, start } = files.get(id)!;
      const syntax = service.getSyntacticDiagnostics(path);
      const program = service.getProgram()!;
      const slips = slipsIn(program.getSourceFile(path)!, program.getTypeChecker(), language);
      // The compiler would blame the constant, or the types, for what is a missing ===.
      const others = service.getSemanticDiagnostics(path)
        .filter((each) => !slips.some(({ from, to }) => from <= each.start! && each.start! < to));
      const all = (syntax.length > 0 ? syntax.slice(0, 1) : others)
        .map((each): Complaint => {
          return { from: each.start!, to: each.start! + each.length!, ...worded(each, language) };
        })
        .concat(slips).filter(({ from }) => from >= start)
        .map((each) => ({ ...each, from: each.from - start, to: each.to - start }));
      return all.sort((a, b) => a.from - b.from).slice(0, MAX_COMPLAINTS);
    },
    suggestions(id, at) {
      const { path, start } = files.get(id)!;
      const entries = service.getCompletionsAtPosition(path, start + at, {})?.entries ?? [];
      return entries.filter(({ kind }) => kind !== "warning" && kind !== "string")
        .map(({ name, kind, sortText }) => ({ name, kind, isNear: sortText < "15" }));
    },
    describeSuggestion(id, at, name) {
      const { path, start } = files.get(id)!;
      const details = service
        .getCompletionEntryDetails(path, start + at, name, {}, undefined, {}, undefined);
      if (!details || details.kind === "keyword") return undefined;
      if (language === "en") return described(details);
      const symbol = service.getCompletionEntrySymbol(path, start + at, name, undefined);
      return inFrench(described(details), symbol);
    },
    describe(id, at) {
      const { path, start } = files.get(id)!;
      const info = service.getQuickInfoAtPosition(path, start + at);
      if (!info) return undefined;
      const from = info.textSpan.start - start;
      const description = language === "en"
        ? described(info)
        : inFrench(described(info), symbolAt(service.getProgram()!, path, info.textSpan.start));
      return { ...description, from, to: from + info.textSpan.length };
    },
  };

  return (cells) => {
    files = cellFiles(cells, lesson);
    texts = new Map([
      ...fixed,
      ...[...files.values()].map(({ path, text }) => [path, text] as const),
    ]);
    return questions;
  };
}
