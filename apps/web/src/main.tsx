import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import "./styles/first.css";

/** The worker fetches the whole site, which must not hold up the first game on a slow connection. */
const OFFLINE_DELAY_MS = 3000;

createRoot(document.getElementById("app") as HTMLElement).render(<App />);

setTimeout(async () => {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS, or with storage blocked, there is no worker, and the app needs the network.
  }
}, OFFLINE_DELAY_MS);
