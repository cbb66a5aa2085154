import { texts as pupil } from "@wordgames/languages/en/texts/pupil";
import { texts as results } from "@wordgames/languages/en/texts/results";
import { texts as teacher } from "@wordgames/languages/en/texts/teacher";
import type { ComponentChildren } from "preact";
import type { Route } from "../routes.ts";
import { BinderProvider } from "./binder.tsx";
import { TeacherScreen } from "./list/teacher-screen.tsx";
import { ReportScreen } from "./report/report-screen.tsx";
import { WithTexts } from "./with-texts.tsx";
import "./list/list.css";
import "./list/doubts.css";
import "./report/report.css";

/** `#/teacher` and `#/report`. */
export default function TeacherScreens(route: Route): ComponentChildren {
  return (
    <WithTexts english={{ teacher, pupil, results }}>
      <BinderProvider>
        {route.screen === "teacher" ? <TeacherScreen {...route} /> : <ReportScreen {...route} />}
      </BinderProvider>
    </WithTexts>
  );
}
