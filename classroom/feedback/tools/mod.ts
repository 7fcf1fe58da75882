// All that a lesson imports: its tools, and what the project supplies.
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { toolName, toolsOf } from "../../project/tools.ts";
import { explainRejection } from "./compiler_messages.ts";
import { feedbackTools } from "./feedback_tools.ts";
import type { Kernel } from "./kernel.ts";
import { kernelHost } from "./kernel_host.ts";
import { suppliedValues } from "./library.ts";
import { kernelTries } from "./kernel_tries.ts";
import { isPaintName } from "../../project/paint/supplies.ts";
import { showPicturesOf } from "./shown_pictures.ts";
import { traceTool } from "./trace_tool.ts";
import { classify } from "../errors/classify.ts";
import { explainError } from "../errors/explain.ts";

export function lessonOn(
  kernel: Kernel,
  project: Project,
  language: Language,
): Record<string, unknown> {
  kernel.prepare({
    rejection: (printed, code) => explainRejection(printed, code, language),
    error: (error) => classify(error).kind === "thrown" ? undefined : explainError(error)[language],
  });
  const host = kernelHost(kernel, project, language);
  const tools: Record<string, unknown> = {
    ...feedbackTools(host),
    ...kernelTries(kernel, project, language),
    trace: traceTool(host, kernel.runner(project)),
  };
  // A notebook begun before there was this tool does not import it.
  Object.assign(globalThis, { [toolName(project, "trace", language)]: tools.trace });
  const named = toolsOf(project, language).map(({ id, name }) => [name, tools[id]]);
  const supplied = suppliedValues(project, language, kernel.readName);
  if (isPaintName(project.rules, "rectangle")) showPicturesOf(supplied, kernel);
  return { ...supplied, ...Object.fromEntries(named) };
}
