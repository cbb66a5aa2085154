import { NothingDue, PlayerError } from "@wordgames/application";
import type { Message } from "@wordgames/core";
import type { MenuOptions } from "@wordgames/node";
import { type Context, createContext, use, useMemo, useReducer } from "react";
import { questions } from "../questions.ts";
import type { Route } from "../routes.ts";

interface Visit {
  /** Tells it from the visit before it, so that a screen which follows one of its own kind starts afresh. */
  readonly visit: number;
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
  /** `to` goes back as far as the last screen of that name. */
  | {
      readonly type: "back" | "home";
      readonly to?: Route["screen"];
      readonly options?: MenuOptions;
      readonly messages?: readonly Message[];
    }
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
  const visit = (visits.at(-1)?.visit ?? 0) + 1;
  switch (action.type) {
    case "open":
      return { ...state, messages: [], visits: [...visits, { visit, route: action.route }] };
    case "replace":
      return { ...state, messages: [], visits: visits.with(-1, { visit, route: action.route }) };
    case "choose":
      return {
        ...state,
        visits: visits.map((each) => (each === visits.at(-1) ? { ...each, chosen: action.id } : each)),
      };
    case "back":
    case "home": {
      const { options = state.options, messages = [] } = action;
      const kept = action.to ? visits.findLastIndex(({ route }) => route.screen === action.to) + 1 : -1;
      return { options, messages, visits: visits.slice(0, action.type === "home" ? 1 : kept) };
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
  const [state, navigate] = useReducer(reduce, {
    visits: [{ visit: 0, route: first }],
    options,
    messages: warnings(notes),
  });
  return useMemo(() => {
    async function finish(work: () => Promise<NavigationAction>): Promise<boolean> {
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
    // Keys wait for the work, but not once it has put a question, which needs them.
    const attempt: Navigation["attempt"] = (work) =>
      new Promise((resolve, reject) => {
        const unsubscribe = questions.subscribe(() => resolve(true));
        finish(work).then(resolve, reject).finally(unsubscribe);
      });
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
