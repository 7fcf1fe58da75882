/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import home from "../pupil/home/home.css" with { type: "text" };
import { installTheme } from "../theme/mod.tsx";
import byHand from "./by_hand/by_hand.css" with { type: "text" };
import { Page } from "./page.tsx";
import paper from "./paper.css" with { type: "text" };
import teacher from "./teacher.css" with { type: "text" };

installTheme(home, teacher, paper, byHand);
render(<Page />, document.body.appendChild(document.createElement("div")));
