// The slips that the compiler lets through, or blames on something else.
import ts from "typescript";
import type { Language } from "../../../games/language.ts";
import type { Complaint } from "./protocol.ts";
import { sentenceOn } from "../../feedback/errors/explain.ts";
import type { ErrorKind } from "../../feedback/errors/sentences.ts";

const { AmpersandAmpersandToken, BarBarToken, EqualsToken, ExclamationToken } = ts.SyntaxKind;

/** Whether its value serves only as true or false. */
function isTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) {
    return parent.expression === node;
  }
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent)) {
    return parent.condition === node;
  }
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ExclamationToken;
  const passesOn = ts.isParenthesizedExpression(parent) || ts.isBinaryExpression(parent) &&
      [AmpersandAmpersandToken, BarBarToken].includes(parent.operatorToken.kind);
  return passesOn && isTested(parent);
}

/** Positions count from the file's start. */
export function slipsIn(
  file: ts.SourceFile,
  checker: ts.TypeChecker,
  language: Language,
): Complaint[] {
  const found: Complaint[] = [];
  function add(node: ts.Node, to: number, kind: ErrorKind, name?: string): void {
    found.push({ from: node.getStart(), to, message: sentenceOn(kind, name)[language] });
  }
  function visit(node: ts.Node): void {
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === EqualsToken && isTested(node)) {
      add(node, node.operatorToken.end, "assigns-in-condition");
    } else if (ts.isArrowFunction(node) && isTested(node)) {
      add(node, node.equalsGreaterThanToken.end, "arrow-for-comparison");
    } else if (
      ts.isElementAccessExpression(node) &&
      checker.getTypeAtLocation(node.expression).getCallSignatures().length > 0
    ) add(node, node.end, "brackets-for-call", node.expression.getText());
    node.forEachChild(visit);
  }
  visit(file);
  return found;
}
