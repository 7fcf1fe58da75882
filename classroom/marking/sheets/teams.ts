// Who works with whom, by the class list. A wrong team shares a mark, so doubt is refused.
import {
  isSameName,
  looksLikeFullName,
  nameKey,
  nameWords,
  tidyName,
  wordsOf,
} from "../collecting/names.ts";
import { mistakeAt, type Sheet } from "./csv.ts";

const MAX_TEAM = 6;

/** Taken for a label, these would give one mark to everyone who worked alone. */
const ALONE = new RegExp(
  "^(?:|0|non|no|n a|na|nc|abs|neant|rien|personne|libre|autonome|autonomie|free)$|" +
    "\\b(?:seule?s?|solo|indiv\\w*|aucune?|sans|pas de|monome|alone|none|nobody|no partner|own|" +
    "absente?|absent e|dispensee?|excusee?|malade)\\b",
);
/** These say nothing of who is with whom: a tick, a promise, or a spreadsheet's error. */
const UNCLEAR =
  /^(?:oui|yes|ok|vrai|faux|true|false|idem|tbd|inconnue?|unknown|bin[oô]me|duo|pair|[aà] \p{L}+(?:er|ir)|en \p{L}+|#\D+[!?]|#DIV\/0!|#N\/A)$/iu;
const LABEL = /\d|^.$|^(?:groupe?|[eé]quipe|team|bin[oô]me|pair|table)\s/i;

export interface Row {
  readonly index: number;
  readonly names: readonly string[];
  /** The pair column. */
  readonly link: string;
}

export interface ListedPupil {
  readonly name: string;
  /** Partners share it. */
  readonly team: number;
  readonly label?: string;
}

interface Member {
  readonly name: string;
  readonly row: Row;
  team: number;
  label?: string;
}

export function splitNames(cell: string): string[] {
  return cell.split(/[&+]/).map(tidyName).filter(Boolean);
}

const inOrder = (text: string): string => wordsOf(text).join(" ");

function membersCalled(name: string, members: readonly Member[]): Member[] {
  const same = members.filter((member) => isSameName(member.name, name));
  return same.length > 0 || LABEL.test(name)
    ? same
    : members.filter((member) =>
      nameWords(name).every((word) => nameWords(member.name).includes(word))
    );
}

function unclear(sheet: Sheet, { index, link }: Row): Error {
  return mistakeAt(sheet, index, {
    fr:
      `« ${link} » ne dit pas qui est le binôme ; écrivez son nom complet, ou un numéro commun aux deux élèves, ou rien`,
    en:
      `"${link}" does not say who the partner is; write their full name, or a number that both pupils share, or nothing`,
  });
}

export function withTeams(sheet: Sheet, allRows: readonly Row[]): ListedPupil[] {
  // A pair may be written twice, once from each side.
  const teamKey = ({ names }: Row): string => names.map(nameKey).sort().join();
  const rows = allRows.filter((row) =>
    row.names.length === 1 || allRows.find((other) => teamKey(other) === teamKey(row)) === row
  );
  const members: Member[] = rows.flatMap((row) =>
    row.names.map((name) => ({ name, row, team: row.index }))
  );
  const join = (row: Row, partners: readonly Member[]): void => {
    const teams = [...members.filter((each) => each.row === row), ...partners].map((each) =>
      each.team
    );
    for (const member of members) if (teams.includes(member.team)) member.team = teams[0];
    if (members.filter(({ team }) => team === teams[0]).length <= MAX_TEAM) return;
    throw mistakeAt(sheet, row.index, {
      fr: `« ${row.link} » ferait une équipe de plus de ${MAX_TEAM} élèves, avec une seule note`,
      en: `"${row.link}" would make a team of more than ${MAX_TEAM} pupils, with one mark`,
    });
  };

  const named = new Map<Row, Member[]>();
  for (const row of rows) {
    const { link } = row;
    const others = members.filter((member) => member.row !== row);
    const isListed = others.some(({ name }) => isSameName(name, link));
    // "#N/A" is an error, and "n/a" an answer.
    if (!isListed && !link.startsWith("#") && ALONE.test(inOrder(link))) {
      if (wordsOf(link).length > 0) named.set(row, []);
      continue;
    }
    if (UNCLEAR.test(link)) throw unclear(sheet, row);
    const found = splitNames(link).map((name) => ({ name, among: membersCalled(name, others) }));
    if (found.some(({ among }) => among.length > 1)) throw unclear(sheet, row);
    const sharing = members.filter((member) => inOrder(member.row.link) === inOrder(link));
    const isShared = sharing.some((member) => member.row !== row);
    if (
      found.every(({ among }) => among.length === 0) &&
      (isShared || LABEL.test(link) || wordsOf(link).length === 1)
    ) {
      // A team's name is not a remark, such as "voir le mail".
      if (!LABEL.test(link) && /^\p{Ll}.* /u.test(link) && !/^(?:les|the) /.test(link)) {
        throw unclear(sheet, row);
      }
      for (const member of sharing) member.label = link;
      join(row, sharing);
      continue;
    }
    // A partner may have no row of their own.
    const partners = found.map(({ name, among }) => {
      if (among.length > 0) return among[0];
      if (!looksLikeFullName(name)) throw unclear(sheet, row);
      members.push({ name, row, team: members.find((member) => member.row === row)!.team });
      return members.at(-1)!;
    });
    named.set(row, partners);
    join(row, partners);
  }

  for (const [row, partners] of named) {
    const taken = partners.find((partner) => {
      const theirs = partner.row === row ? undefined : named.get(partner.row);
      return theirs?.every((each) => each.row !== row && named.get(each.row)?.includes(partner));
    });
    if (!taken) continue;
    throw mistakeAt(sheet, row.index, {
      fr: `le binôme serait ${taken.name}, dont la ligne dit « ${taken.row.link} »`,
      en: `the partner would be ${taken.name}, whose row says "${taken.row.link}"`,
    });
  }
  return members.map(({ name, team, label }) => ({ name, team, label }));
}
