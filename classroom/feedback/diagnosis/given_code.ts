// What the pupil was given and has left alone. An edit there only makes up for a fault elsewhere.
import { declarationOf } from "../../project/source/model.ts";
import { type Node, stripTypes, textOf } from "../../project/source/syntax.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Program } from "../../realm/program.ts";
import { isSupplied } from "../../project/source/doc_tags.ts";

const bare = (code: string): string => code.replace(/\s+/g, "");

/** The supplied members of a class. */
function membersAsGiven(project: Project, program: Program): Node[] {
  return program.nodes.filter((node) => {
    if (program.parent(node)?.type !== "ClassBody") return false;
    const ours = project.rules.members.get(program.placeOf(node).helper ?? "");
    return !!ours && isSupplied(ours) &&
      bare(stripTypes(`class A { ${textOf(ours.node, ours.source)} }`)).includes(
        bare(program.source(node)),
      );
  });
}

/** The conditions that the starter and the solution both have. */
function testsAsGiven(project: Project, { name }: Exercise, program: Program): Node[] {
  const { doc, node, source } = declarationOf(project, name);
  const texts = [doc.starter ?? "", textOf(node, source)].map(bare);
  return program.nodes.filter((each) =>
    program.isTest(each) && texts.every((text) => text.includes(`(${bare(program.source(each))})`))
  );
}

export function codeAsGiven(project: Project, exercise: Exercise, program: Program): Node[] {
  return [...membersAsGiven(project, program), ...testsAsGiven(project, exercise, program)];
}
