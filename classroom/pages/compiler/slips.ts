// A slip that the compiler lets through, or blames on something else.
import ts from "typescript";
import type { Language } from "../../../games/language.ts";
import type { Complaint } from "./protocol.ts";

const WORDS = {
  fr: {
    message: "Dans cette condition, = donne une valeur au lieu de comparer.",
    explanation: "Pour comparer, écrivez ===.",
  },
  en: {
    message: "In this condition, = gives a value and compares nothing.",
    explanation: "To compare, write ===.",
  },
};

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
export function assignmentsInConditions(file: ts.SourceFile, language: Language): Complaint[] {
  const found: Complaint[] = [];
  function visit(node: ts.Node): void {
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === EqualsToken && isTested(node)) {
      found.push({ from: node.getStart(), to: node.operatorToken.end, ...WORDS[language] });
    }
    node.forEachChild(visit);
  }
  visit(file);
  return found;
}
