import { NothingDue, PlayerError } from "@wordgames/application";
import type { Message } from "@wordgames/core";
import type { MenuOptions } from "@wordgames/node";
import { type Context, createContext, use, useMemo, useReducer } from "react";
import type { Route } from "../routes.ts";

interface Visit {
  readonly route: Route;
  /** The item that was last chosen there, which a list comes back to. */
  readonly chosen?: string;
}

interface State {
  readonly visits: readonly Visit[];
  /** What holds for every game that the menu starts. */
  readonly options: MenuOptions;
  /** For the screen in view to show: why a game did not open, or how the last one ended. */
  readonly messages: readonly Message[];
}

export type NavigationAction =
  | { readonly type: "open"; readonly route: Route }
  /** Opens a screen in place of the one in view, so that leaving it skips that one. */
  | { readonly type: "replace"; readonly route: Route }
  | { readonly type: "choose"; readonly id: string }
  | { readonly type: "back" | "home"; readonly options?: MenuOptions; readonly messages?: readonly Message[] }
  | { readonly type: "tell" | "dismiss"; readonly options?: MenuOptions; readonly messages: readonly Message[] };

export interface Navigation extends Pick<State, "options" | "messages">, Partial<Visit> {
  /** Whether going back ends the program. */
  readonly isFirst: boolean;
  readonly navigate: (action: NavigationAction) => void;
  /** Waits for work that may fail through the player's input, and shows why if it does. */
  readonly attempt: (work: () => Promise<NavigationAction>) => Promise<boolean>;
  /** Attempts to open a screen. */
  readonly go: (route: () => Route | Promise<Route>, type?: "open" | "replace") => Promise<boolean>;
}

function reduce(state: State, action: NavigationAction): State {
  const { visits } = state;
  switch (action.type) {
    case "open":
      return { ...state, messages: [], visits: [...visits, { route: action.route }] };
    case "replace":
      return { ...state, messages: [], visits: visits.with(-1, { route: action.route }) };
    case "choose":
      return {
        ...state,
        visits: visits.map((visit) => (visit === visits.at(-1) ? { ...visit, chosen: action.id } : visit)),
      };
    case "back":
    case "home": {
      const { options = state.options, messages = [] } = action;
      return { options, messages, visits: visits.slice(0, action.type === "home" ? 1 : -1) };
    }
    case "tell":
      return { ...state, options: action.options ?? state.options, messages: action.messages };
    case "dismiss":
      // The key that dismisses these may have brought others.
      return state.messages === action.messages ? { ...state, messages: [] } : state;
  }
}

export function warnings(texts: readonly string[]): Message[] {
  return texts.map((text) => ({ tone: "warning", text }));
}

/** The stack of open screens. Its `route` is undefined once the last has closed. */
export function useNavigationState(first: Route, options: MenuOptions, notes: readonly string[]): Navigation {
  const [state, navigate] = useReducer(reduce, { visits: [{ route: first }], options, messages: warnings(notes) });
  return useMemo(() => {
    async function attempt(work: () => Promise<NavigationAction>): Promise<boolean> {
      try {
        navigate(await work());
        return true;
      } catch (error) {
        if (!(error instanceof PlayerError)) throw error;
        const tone = error instanceof NothingDue ? "info" : "warning";
        navigate({ type: "tell", messages: error.message.split("\n").map((text) => ({ tone, text })) });
        return false;
      }
    }
    const go: Navigation["go"] = (route, type = "open") => attempt(async () => ({ type, route: await route() }));
    const { visits, ...shared } = state;
    return { ...shared, ...visits.at(-1), isFirst: visits.length === 1, navigate, attempt, go };
  }, [state]);
}

export const NavigationContext: Context<Navigation | undefined> = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (navigation === undefined) throw new Error("A screen must be drawn inside a NavigationContext.");
  return navigation;
}
