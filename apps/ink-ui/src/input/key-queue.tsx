import { useApp, useInput, usePaste } from "ink";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useReducer,
  useRef,
} from "react";
import { type Key, keysFromInk } from "./keys.ts";

/** A handler that returns a promise holds up later keys. They are dropped if it comes to false. */
// biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing.
export type Reply = void | Promise<boolean>;

type KeyHandler = (key: Key) => Reply;

/** How long the keys that were typed before Ctrl-C may keep it waiting. */
const INTERRUPT_GRACE_MS = 250;

interface Queue {
  readonly handlers: Set<KeyHandler>;
  /** Keeps the keys waiting, until the function that it returns is called. */
  hold(): () => void;
}

const QueueContext = createContext<Queue>({ handlers: new Set(), hold: () => () => {} });

interface KeyQueueProps {
  /** Whether the terminal can be asked to mark pastes. */
  readonly marksPastes: boolean;
  readonly children: ReactNode;
}

/**
 * Hands out keys one to a render. Ink calls `useInput` for a whole read before React renders, so a fast typist's
 * keys would meet stale state, or a screen that an earlier key had closed.
 */
export function KeyQueue({ marksPastes, children }: KeyQueueProps): ReactElement {
  const { exit } = useApp();
  const waiting = useRef<Key[]>([]);
  const isBusy = useRef(false);
  const [handled, countHandled] = useReducer((count: number) => count + 1, 0);
  const isHeld = useRef(false);
  const queue = useRef<Queue>({
    handlers: new Set(),
    hold() {
      isHeld.current = true;
      return () => {
        isHeld.current = false;
        if (isBusy.current) return;
        isBusy.current = true;
        countHandled();
      };
    },
  }).current;

  function deliver(key: Key): Promise<boolean> | undefined {
    const replies = [...queue.handlers].map((handler) => handler(key));
    return replies.find((reply) => reply instanceof Promise);
  }

  async function deliverNext(): Promise<void> {
    const key = isHeld.current ? undefined : waiting.current.shift();
    isBusy.current = key !== undefined;
    if (key === undefined) return;
    try {
      const work = deliver(key);
      if (work !== undefined && !(await work)) waiting.current = [];
      countHandled();
    } catch (error) {
      exit(error);
    }
  }

  function enqueue(keys: readonly Key[]): void {
    waiting.current = waiting.current.concat(keys);
    const interrupt = keys.find(({ name }) => name === "interrupt");
    if (interrupt !== undefined) setTimeout(deliver, INTERRUPT_GRACE_MS, interrupt).unref();
    if (!isBusy.current) void deliverNext();
  }

  useInput((input, key) => enqueue(keysFromInk(input, key)));
  usePaste((text) => enqueue([{ name: "paste", text }]), { isActive: marksPastes });

  const afterRender = useEffectEvent(deliverNext);
  useEffect(() => {
    if (handled === 0) return undefined;
    // Through the event loop, so that a Ctrl-C is read between two slow keys.
    const next = setImmediate(afterRender);
    return () => clearImmediate(next);
  }, [handled]);

  return <QueueContext value={queue}>{children}</QueueContext>;
}

/** As `useInput`, but for one key at a time, each of which sees what the one before it did. */
export function useKeys(handler: KeyHandler): void {
  const { handlers } = use(QueueContext);
  const handle = useEffectEvent(handler);
  useEffect(() => {
    handlers.add(handle);
    return () => void handlers.delete(handle);
  }, [handlers]);
}

/** While a screen is loading, keeps the keys that are typed for it. */
export function useHeldKeys(isLoading: boolean): void {
  const { hold } = use(QueueContext);
  useEffect(() => (isLoading ? hold() : undefined), [isLoading, hold]);
}
