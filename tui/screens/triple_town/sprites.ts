// Each sheet has the sixteen pieces in the order of PIECES, then the basket.
import { PIECES } from "../../../games/triple_town/pieces.ts";
import { cutSheet, type Palette, type Sprite } from "../../art/sprite.ts";

// deno-fmt-ignore
export const PALETTE: Palette = {
  l: 0x5fd700, g: 0x008700, G: 0x005f00, // greens
  a: 0xd7af87, t: 0xaf5f00, T: 0x5f0000, // browns
  r: 0xff0000, R: 0xaf0000, // reds
  y: 0xffff00, o: 0xffaf00, O: 0xd75f00, // golds
  i: 0x87ffff, c: 0x00afff, b: 0x005fd7, B: 0x000087, // blues
  n: 0xffafff, m: 0xff00d7, p: 0x8700d7, P: 0x5f0087, // pinks and purples
  w: 0xffffff, e: 0xd0d0d0, s: 0x949494, S: 0x626262, d: 0x3a3a3a, k: 0x000000, // greys
};

const SMALL = [
  ...cutSheet([
    "....... ....... ...G... ....... .....d. ...p... ...rr.. y..y..y",
    "....... ....... ..gGG.. ...r... .bbbbB. ..ppP.. ...d... m.mmm.m",
    "....... ..lgg.. ..gGG.. ..rrR.. bbbbbBB pppppPP S.SSS.S m.mmm.m",
    ".g...g. .llggG. .gggGG. .rrrRR. wwwwwwe oooooOO SsSsSsS pnnynnp",
    ".g.g.G. .lrggG. gggGGGG .wwwwe. wBwBwBe owowowO sssssss pynnnyp",
    "..GgG.. .gggrG. ...T... .wTwce. wwwwwwe oooooOO sksdsks pnnPnnp",
    "....... ..GGG.. ..tTT.. .wTwwe. wBwTwBe owoTowO sssdsss pnnPnnp",
  ]),
  ...cutSheet([
    "...k... ...d... ....... ..SSd.. tt...tt kk...kk ...c... .kkkkk. .......",
    "..kkk.. ..yoO.. ....... .SsSSd. ttttttt kkkkkkk ..wcb.. kwwwwwk .......",
    "...k... .yooOO. ....... .sSSSdd tktttkt krkkkrk .wiicb. kwkwkwk .......",
    "..dwd.. .yooOO. ..eeS.. SSSdSdd ttaaatt kkssskk ciiicbb kwwwwwk t.....t",
    ".dwwwd. wwwwwww .essSS. SSSSddd ttakatt kkskskk .ciibb. .kwkwk. ttttttt",
    ".wwTwe. wdwdwdw .SSSSS. dSddddd .taaat. .kwrwk. ..ccb.. .kwwwk. .tatat.",
    ".wwTwe. wdwdwdw ....... .ddddd. ..ttt.. ..kkk.. ...b... ..kkk.. .TTTTT.",
  ]),
];

const LARGE = [
  ...cutSheet([
    "............ ............ .....GG..... ............ ........dd.. .....pP.....",
    "............ ............ ....gGGG.... ............ ..bbbbbbddB. ....pppP....",
    "............ ............ ....lgGG.... .....rR..d.. .bcbbbbbbbB. .p.ppwwPP.P.",
    "............ ....lllg.... ...lggGGG... ....rrrR.d.. bbbbbbbbbbBB ppppppppPPPP",
    "............ ..gllllggg.. ....gGGG.... ...rrrrrRd.. BBBBBBBBBBBB PPPPPPPPPPPP",
    ".....g...... .gllrlgggrG. ...lggGGG... ..rrrrrrRR.. .wwwwwwwwwe. yooooooooooO",
    "..g..g...g.. .glllggggGG. ..lgggGGGG.. .RRRRRRRRRR. .wcBwcBwcBe. yowwoowwowwO",
    "..g..l..g... .ggggggrgGG. ...ggGGGG... ..wwwwwwwe.. .wBBwBBwBBe. yoccooccoccO",
    "...g.l.lg.g. .grggggGGGG. .llgggGGGGG. ..wTTwicwe.. .wwwwwwwwwe. wwwwwwwwwwwe",
    ".g.Glg.gGg.. ..GGgGGGGG.. gggggGGGGGGG ..wTTwccwe.. .wcBwTTwcBe. yowwoTTTowwO",
    "..GGgGGGG... ...GGGGGG... .....tT..... ..wTTwwwwe.. .wBBwTTwBBe. yoccoTTToccO",
    "............ ............ ....ttTT.... ..SSSSSSSS.. .SSSSSSSSSS. SSSSeeeeeSSS",
  ]),
  ...cutSheet([
    ".....drrr... .....yy...w. .....k...... .....dd..... ............ ............",
    ".....drr.... .w...mm..... ....kkk..... ....yyoO.... ............ ....SSSd....",
    ".....d...... y...mmmp...y .....k...... ...ywyooO... ............ ...SssSSd...",
    "S.S.SsSS.S.S m...nnnp...m .....d...... .d.yyoooO.d. ............ ..SsesSSdd..",
    "sss.sdsS.ssS mm..nyyp..mp ....ddd..... oO.yooOOO.oO ............ ..SssSSSdd..",
    "sdsSsssSSsdS nnp.nnnp.nnp ...ddwdd.... oOwwwwwwweoO .....ees.... .SSsSSdSddd.",
    "essssssssssS nypnnnnnnnyp ..ddwcwdd... wewdwdwdwewe ...eewessS.. .SSSSSdSSdd.",
    "esSsssssSssS nnpnynnynnnp .ddwwwwwdddd wewwwwwwwewe ..eeesssSS.. SsSSSdSSdddd",
    "essssddssssS nnpnnPPnnnnp ..wwwTwwedd. dewdwTTdwede ..sesssSSS.. SSSSSSSddddd",
    "esdsdkkdsdsS nypnPPPPnnyp ..wwTTTwece. dewdwTTdwede ..SSSSSSSS.. dSSddSdddddd",
    "esssdkkdsssS wwwwPPPPwwww ..wwTTTweee. wewdwTTdwewe ............ .dddddddddd.",
    "SSSSdkkdSSSS .wwwwwwwwww. ..SSSSSSSSS. SSSSSSSSSSSS ............ ............",
  ]),
  ...cutSheet([
    "............ .kk......kk. .....cb...w. ...kkkkkk... ............",
    ".tt......tt. kdSk....kSdk ....cwcb.... ..kwwwwwwk.. ............",
    "taattttttaat kkkkkkkkkkkk ...cwwicb... .kwwwwwwwek. ............",
    ".tttttttttt. .kkkkkkkkkk. ..cwwiiccb.. .kwwwwwwwek. ............",
    ".ttwkttwktt. .krrkkkkrrk. .cwwiiicccb. .kwkkwwkkek. ............",
    ".ttkkttkktt. rrrrrrrrrrrr ciiiiiicccbb .kwkkwwkkek. t..........t",
    ".tttaaaattt. .kkksssskkkR .cccccbbbbB. .kwwwkkwwek. t..........t",
    ".ttaakkaatt. .kksskksskk. ..ciiccbbB.. ..kwwwwwek.. tttttttttttt",
    ".ttaaaaaatt. .kksssssskk. w..ciccbB... ..kwkwkwek.. .tatatatatT.",
    "..taaTTaat.. ..kswRRwsk.. ....cibB.... ..kwwwwwek.. .ttatatatTT.",
    "...taaaat... ...kssssk... .....cB..... ...kkkkkk... ..tatatatT..",
    "............ ....kkkk.... ............ ............ ..TTTTTTTT..",
  ]),
];

export const SMALL_SIZE = SMALL[0].length;
const LARGE_SIZE = LARGE[0].length;
const ORDER = [...Object.values(PIECES), "#"];

/** The richest picture of a symbol that fits a square, and how much to enlarge it. */
export function spriteOf(
  symbol: string,
  size: number,
): { sprite: Sprite; scale: number } | undefined {
  const sprite = (size >= LARGE_SIZE ? LARGE : SMALL)[ORDER.indexOf(symbol)];
  return sprite && size >= SMALL_SIZE
    ? { sprite, scale: Math.floor(size / sprite.length) }
    : undefined;
}
