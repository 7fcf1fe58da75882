// All of a marking's alerts, for the command and the page alike.
import type { Project } from "../../project/types.ts";
import type { Results } from "../record/results.ts";
import type { Alert } from "./alert.ts";
import { answerRemarks, unmarkedAlerts } from "./answers.ts";
import { correctionAlerts, outdatedAlerts } from "./corrections.ts";
import { worksheetAlerts } from "./moodle.ts";
import { missingAlerts, ownerAlerts } from "./owners.ts";
import { projectAlerts } from "./project.ts";
import { doubtAlerts, unreadAlerts, workRemarks } from "./work.ts";

/** What may make every mark wrong comes first, then the questions, then what is only worth a look. */
export function alertsOf(project: Project, marked: Results): Alert[] {
  return [
    ...marked.isComplete ? projectAlerts(project, marked) : [],
    ...ownerAlerts(marked),
    ...outdatedAlerts(marked),
    ...unmarkedAlerts(marked),
    ...unreadAlerts(marked),
    ...doubtAlerts(marked),
    ...missingAlerts(marked),
    ...worksheetAlerts(marked),
    ...workRemarks(marked),
    ...correctionAlerts(marked),
    ...answerRemarks(project, marked),
  ];
}
