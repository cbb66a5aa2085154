// The page of one file, which plays the list that is written into it.
import { createRoot } from "react-dom/client";
import { Boundary } from "../../components/problem.tsx";
import { Shell } from "../../components/shell.tsx";
import PupilScreen from "../pupil/pupil-screen.tsx";
import "../../styles/all.css";

createRoot(document.getElementById("app") as HTMLElement).render(
  <Shell>
    <Boundary>
      <PupilScreen subject={document.getElementById("list")?.textContent ?? ""} />
    </Boundary>
  </Shell>,
);
