/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import { installTheme } from "../theme/mod.tsx";
import exam from "./exam/exam.css" with { type: "text" };
import home from "./home/home.css" with { type: "text" };
import cells from "./lesson/cells.css" with { type: "text" };
import lesson from "./lesson/lesson.css" with { type: "text" };
import { Page } from "./page.tsx";

installTheme(home, lesson, cells, exam);
render(<Page />, document.body.appendChild(document.createElement("div")));
