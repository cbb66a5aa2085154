import type { Binder } from "@wordgames/application/classroom/binder";
import { type ComponentChildren, createContext } from "preact";
import { useSyncExternalStore } from "preact/compat";
import { useContext } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import type { BrowserBinder } from "../storage/binder.ts";
import { browserData } from "../storage/browser-data.ts";
import { upToDateBinder } from "../storage/old-teacher-values.ts";

const BinderContext = createContext<BrowserBinder | undefined>(undefined);

const openBinder = (): Promise<BrowserBinder> => upToDateBinder(browserData);

export function BinderProvider({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const binder = useLoaded(openBinder);
  return binder ? <BinderContext value={binder}>{children}</BinderContext> : <Loading />;
}

/** The component is drawn again at every change, from any tab. `entries` is then a new map. */
export function useBinder(): Binder {
  const binder = useContext(BinderContext) as BrowserBinder;
  useSyncExternalStore(binder.subscribe, () => binder.entries);
  return binder;
}
