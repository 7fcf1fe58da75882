// Who works with whom, by the class list. A wrong team shares a mark, so only a number, a team's
// label or a whole name makes one. Any other word that rows share is asked about.
import { indexByName } from "../class/name_index.ts";
import { looksLikeFullName, nameKey, tidyName, wordsOf } from "../collecting/names.ts";
import { mistakeAt, type Sheet } from "./csv.ts";

const MAX_TEAM = 6;

const ALONE = new RegExp(
  "^(?:|0|non|no|n a|na|nc|abs|neant|rien|personne|libre|autonome|autonomie|free)$|" +
    "\\b(?:seule?s?|solo|indiv\\w*|aucune?|sans|pas de|monome|alone|none|nobody|no partner|own|" +
    "absente?|absent e|dispensee?|excusee?|malade)\\b",
);
/** These say nothing of who is with whom: a tick, a promise, or a spreadsheet's error. */
const UNCLEAR =
  /^(?:oui|yes|ok|vrai|faux|true|false|idem|tbd|inconnue?|unknown|bin[oô]me|duo|pair|[aà] \p{L}+(?:er|ir)|en \p{L}+|#\D+[!?]|#DIV\/0!|#N\/A)$/iu;
/** "3", "1.2", "B", "G3", "Équipe rouge". An X is a tick. */
const LABEL =
  /^(?:(?:[a-z]{1,2}|n°) ?)?\d+(?:[.,-]\d+|[a-z])?$|^[a-wyz]$|^(?:groupe?|[eé]quipe|team|[a-z]+n[oô]me|pair|table)[\s\d]/i;

export interface Row {
  readonly index: number;
  readonly names: readonly string[];
  /** The pair column. */
  readonly link: string;
  /** What tells the pupil from a namesake. */
  readonly detail?: string;
}

export interface ListedPupil {
  readonly name: string;
  readonly detail?: string;
  /** Partners share it. */
  readonly team: number;
  readonly label?: string;
}

export interface ClassList {
  /** In the teacher's order, which is the one that marks are entered in. Namesakes stay two. */
  readonly pupils: readonly ListedPupil[];
  /** The pupils, by their place in `pupils`, whom a word in the pair column may make a team. */
  readonly unsure: readonly { readonly word: string; readonly rows: readonly number[] }[];
}

interface Member {
  readonly name: string;
  readonly row: Row;
  /** The very same array for partners. */
  team: Member[];
  label?: string;
}

export function splitNames(cell: string): string[] {
  return cell.split(/[&+]/).map(tidyName).filter(Boolean);
}

const inOrder = (text: string): string => wordsOf(text).join(" ");

function unclear(sheet: Sheet, { index, link }: Row): Error {
  return mistakeAt(sheet, index, {
    fr:
      `« ${link} » ne dit pas qui est le binôme ; écrivez son nom complet, ou un numéro commun aux deux élèves, ou rien`,
    en:
      `"${link}" does not say who the partner is; write their full name, or a number that both pupils share, or nothing`,
  });
}

function join(sheet: Sheet, row: Row, members: readonly Member[]): void {
  const team = [...new Set(members.flatMap((each) => each.team))];
  for (const member of team) member.team = team;
  if (team.length <= MAX_TEAM) return;
  throw mistakeAt(sheet, row.index, {
    fr: `« ${row.link} » ferait une équipe de plus de ${MAX_TEAM} élèves, avec une seule note`,
    en: `"${row.link}" would make a team of more than ${MAX_TEAM} pupils, with one mark`,
  });
}

/** Refuses a partner whose own row names others, or nobody. */
function checkBothWays(sheet: Sheet, named: ReadonlyMap<Row, readonly Member[]>): void {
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
}

export function withTeams(sheet: Sheet, allRows: readonly Row[]): ClassList {
  // A pair may be written twice, once from each side.
  const sameTeam = Map.groupBy(allRows, ({ names }) => names.map(nameKey).sort().join());
  const rows = allRows.filter((row) =>
    row.names.length === 1 || sameTeam.get(row.names.map(nameKey).sort().join())![0] === row
  );
  const onRow = new Map(rows.map((row) => {
    const team: Member[] = [];
    team.push(...row.names.map((name) => ({ name, row, team })));
    return [row, team];
  }));
  const members = [...onRow.values()].flat(), index = indexByName([...members], ({ name }) => name);
  const byLink = Map.groupBy(members, ({ row }) => inOrder(row.link));
  const named = new Map<Row, Member[]>(), unsure = new Map<string, [string, Member[]]>();

  for (const [row, own] of onRow) {
    const { link } = row, isOther = (member: Member): boolean => member.row !== row;
    const found = splitNames(link).map((name) => ({
      name,
      same: index.called(name).filter(isOther),
    }));
    const isListed = found.some(({ same }) => same.length > 0);
    // "#N/A" is an error, and "n/a" an answer.
    if (!isListed && !link.startsWith("#") && ALONE.test(inOrder(link))) {
      if (wordsOf(link).length > 0) named.set(row, []);
      continue;
    }
    if (UNCLEAR.test(link) || found.some(({ same }) => same.length > 1)) throw unclear(sheet, row);
    const sharing = byLink.get(inOrder(link))!;
    if (!isListed && LABEL.test(link)) {
      for (const member of sharing) member.label = link;
      join(sheet, row, sharing);
      continue;
    }
    const parts = found.flatMap(({ name, same }) =>
      same.length > 0 ? [] : index.fitting(name).filter(isOther)
    );
    if (parts.length > found.length && !looksLikeFullName(link)) throw unclear(sheet, row);
    const isSure = parts.length === 0 &&
      found.every(({ name, same }) =>
        same.length > 0 || looksLikeFullName(name) && !sharing.some(isOther)
      );
    if (!isSure) {
      const whole = found.flatMap(({ same }) => same);
      const team = [
        ...new Set([
          ...own,
          ...parts.length > 0 ? [...whole, ...parts.slice(0, found.length)] : sharing,
        ]),
      ];
      const key = team.map((each) => each.row.index).sort().join();
      if (team.some(isOther) && team.length <= MAX_TEAM) unsure.set(key, [link, team]);
      continue;
    }
    // A partner may have no row of their own.
    const partners = found.map(({ name, same }) => {
      if (same.length > 0) return same[0];
      const partner: Member = { name, row, team: [] };
      partner.team.push(partner);
      members.push(partner);
      return partner;
    });
    named.set(row, partners);
    join(sheet, row, [...own, ...partners]);
  }
  checkBothWays(sheet, named);

  const places = new Map(members.map((member, place) => [member, place]));
  return {
    pupils: members.map(({ name, row, team, label }) => ({
      name,
      detail: row.names.length === 1 && row.names[0] === name ? row.detail : undefined,
      team: places.get(team[0])!,
      label,
    })),
    unsure: [...unsure.values()].map(([word, team]) => (
      { word, rows: team.map((member) => places.get(member)!).sort((a, b) => a - b) }
    )),
  };
}
