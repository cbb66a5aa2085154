import { App } from "./app.tsx";
import { onLostModule } from "./network/fetching.ts";
import { keepOffline } from "./network/offline.ts";
import { reloadWhenReachable } from "./network/reloading.ts";
import { start } from "./start.tsx";

onLostModule(reloadWhenReachable);
if (import.meta.env.PROD) void keepOffline();
void start(<App />);
