import type { Message } from "@wordgames/core";
import {
  DataError,
  type GameEntry,
  type LatestReview,
  type MenuOptions,
  type OpenedSeries,
  type StatsOptions,
  UsageError,
} from "@wordgames/node";
import { type Context, createContext, use, useMemo, useReducer } from "react";

export type Route =
  | { readonly screen: "menu" | "new-player" | "word-file" | "puzzle-code" }
  | { readonly screen: "daily" | "players"; readonly title: string }
  | { readonly screen: "setup"; readonly entry: GameEntry }
  | { readonly screen: "play"; readonly opened: OpenedSeries }
  | { readonly screen: "review"; readonly game: LatestReview }
  | { readonly screen: "stats"; readonly options: StatsOptions };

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
  | { readonly type: "tell" | "dismiss"; readonly messages: readonly Message[] };

export interface Navigation extends Pick<State, "options" | "messages">, Partial<Visit> {
  /** Whether going back ends the program. */
  readonly isFirst: boolean;
  readonly navigate: (action: NavigationAction) => void;
  /** Waits for work that may fail through the player's input, and shows why if it does. */
  readonly attempt: (work: Promise<NavigationAction>) => Promise<boolean>;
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
      return { ...state, messages: action.messages };
    case "dismiss":
      // The key that dismisses these may have brought others.
      return state.messages === action.messages ? { ...state, messages: [] } : state;
  }
}

export function warnings(texts: readonly string[]): Message[] {
  return texts.map((text) => ({ tone: "warning", text }));
}

/** The stack of open screens. Its `route` is undefined once the last has closed. */
export function useNavigationState(first: Route, options: MenuOptions): Navigation {
  const [state, navigate] = useReducer(reduce, { visits: [{ route: first }], options, messages: [] });
  return useMemo(() => {
    async function attempt(work: Promise<NavigationAction>): Promise<boolean> {
      try {
        navigate(await work);
        return true;
      } catch (error) {
        if (!(error instanceof UsageError || error instanceof DataError)) throw error;
        navigate({ type: "tell", messages: warnings(error.message.split("\n")) });
        return false;
      }
    }
    const { visits, ...shared } = state;
    return { ...shared, ...visits.at(-1), isFirst: visits.length === 1, navigate, attempt };
  }, [state]);
}

export const NavigationContext: Context<Navigation | undefined> = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (navigation === undefined) throw new Error("A screen must be drawn inside a NavigationContext.");
  return navigation;
}

/** The step to a game, once it has opened. */
export async function toGame(
  opening: Promise<OpenedSeries>,
  type: "open" | "replace" = "open",
): Promise<NavigationAction> {
  return { type, route: { screen: "play", opened: await opening } };
}
