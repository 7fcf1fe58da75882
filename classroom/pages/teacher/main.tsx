/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import home from "../pupil/home/home.css" with { type: "text" };
import { startPage } from "../starting/mod.ts";
import byHand from "./by_hand/by_hand.css" with { type: "text" };
import gallery from "./gallery/gallery.css" with { type: "text" };
import { Page } from "./page.tsx";
import paper from "./paper.css" with { type: "text" };
import teacher from "./teacher.css" with { type: "text" };

startPage(<Page />, home, teacher, paper, byHand, gallery);
