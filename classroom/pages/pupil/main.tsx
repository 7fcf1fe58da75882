/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { startPage } from "../starting/mod.ts";
import exam from "./exam/exam.css" with { type: "text" };
import home from "./home/home.css" with { type: "text" };
import cells from "./lesson/cells.css" with { type: "text" };
import lesson from "./lesson/lesson.css" with { type: "text" };
import { Page } from "./page.tsx";
import workshop from "./workshop/workshop.css" with { type: "text" };

startPage(<Page />, home, lesson, cells, exam, workshop);
