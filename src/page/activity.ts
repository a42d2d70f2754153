// Whether the page may still change by itself. It is a guess, so it errs towards "busy".

export interface Activity {
  /** Milliseconds since the document last changed. */
  quietFor: number;
  loading: boolean;
  /** Milliseconds until the page's pending one-off timers fire. */
  timers: number[];
  /** It polls or holds a socket, so it can change at any moment. */
  live: boolean;
}

const timers = new Map<number, number>();
const firstTicks = new Map<number, number>();
const loops = new Set<unknown>();
let lastChange = performance.now();
let timerDepth = 0;

function watchTimers(): void {
  const startTimer = window.setTimeout.bind(window);
  const startLoop = window.setInterval.bind(window);
  const setTimeout = (handler: TimerHandler, delay: number = 0, ...args: unknown[]): number => {
    if (typeof handler !== 'function') return startTimer(handler, delay, ...args);
    const depth = timerDepth;
    const fire: TimerHandler = () => {
      timers.delete(id);
      loops.delete(id);
      timerDepth = depth + 1;
      try {
        Reflect.apply(handler, window, args);
      } finally {
        timerDepth = 0;
      }
    };
    const id = Number(startTimer(fire, delay));
    // A timer that keeps starting itself again would never let the page settle.
    if (depth >= 3) loops.add(id);
    else timers.set(id, performance.now() + Number(delay));
    return id;
  };
  const setInterval = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    const id = startLoop(handler, delay, ...args);
    loops.add(id);
    // Its first tick is as good as a timer; later ones only make the page live.
    firstTicks.set(id, performance.now() + Number(delay ?? 0));
    return id;
  };
  const forgetting = (clear: (id?: number) => void) => (id?: number) => {
    timers.delete(id ?? -1);
    firstTicks.delete(id ?? -1);
    loops.delete(id);
    clear(id);
  };
  Object.assign(window, {
    setTimeout,
    setInterval,
    clearTimeout: forgetting(window.clearTimeout.bind(window)),
    clearInterval: forgetting(window.clearInterval.bind(window)),
  });
}

function watchSockets(): void {
  for (const name of ['WebSocket', 'EventSource', 'Worker'] as const) {
    const construct = (target: new () => object, args: unknown[], newTarget: Function): object => {
      loops.add(name);
      return Reflect.construct(target, args, newTarget) as object;
    };
    Object.assign(window, { [name]: new Proxy(window[name] as unknown as new () => object, { construct }) });
  }
}

/** Must run before the page's own scripts. */
export function watchActivity(): void {
  watchTimers();
  watchSockets();
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (lastChange = performance.now())).observe(document, changes);
}

export function activity(): Activity {
  const now = performance.now();
  return {
    quietFor: now - lastChange,
    loading: document.readyState !== 'complete',
    timers: [...timers.values(), ...[...firstTicks.values()].filter((due) => due > now)].map((due) => due - now),
    live: loops.size > 0,
  };
}
