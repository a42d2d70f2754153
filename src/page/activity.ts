// Whether the page may still change by itself. It is a guess, so it errs towards "busy".

export interface Activity {
  /** Milliseconds since the document last changed. */
  quietFor: number;
  loading: boolean;
  /** Milliseconds until the page's pending one-off timers fire, and its animations end. */
  timers: number[];
  /** It polls, runs a worker or is talking over a socket, so it can change at any moment. */
  live: boolean;
  /** It holds a socket, such as a dev server's hot reload, which may be idle. */
  listening: boolean;
}

/** A loop this slow keeps a connection or a session alive. No test waits for it. */
const HEARTBEAT_MS = 20_000;
/** A socket that has brought more than a greeting is a stream, until it has been silent for a while. */
const GREETING_MESSAGES = 2;
const SILENCE_MS = 5000;

interface Talk {
  received: number;
  lastReceived: number;
  awaitsReply: boolean;
}

const timers = new Map<number, number>();
const firstTicks = new Map<number, number>();
const loops = new Set<unknown>();
const sockets = new Map<WebSocket | EventSource, Talk>();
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
    if (depth < 3) timers.set(id, performance.now() + Number(delay));
    else if (Number(delay) < HEARTBEAT_MS) loops.add(id);
    return id;
  };
  const setInterval = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    const id = startLoop(handler, delay, ...args);
    if (Number(delay) >= HEARTBEAT_MS) return id;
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

function follow(socket: WebSocket | EventSource): void {
  const talk: Talk = { received: 0, lastReceived: 0, awaitsReply: false };
  sockets.set(socket, talk);
  socket.addEventListener('message', () => {
    lastChange = performance.now();
    Object.assign(talk, { received: talk.received + 1, lastReceived: lastChange, awaitsReply: false });
  });
}

function isTalking([socket, { received, lastReceived, awaitsReply }]: [WebSocket | EventSource, Talk]): boolean {
  const isStreaming = received > GREETING_MESSAGES && performance.now() - lastReceived < SILENCE_MS;
  return socket.readyState === socket.CONNECTING || awaitsReply || isStreaming;
}

function watchSockets(): void {
  WebSocket.prototype.send = new Proxy(Reflect.get(WebSocket.prototype, 'send'), {
    apply(send, socket: WebSocket, args) {
      const talk = sockets.get(socket);
      if (talk) talk.awaitsReply = true;
      Reflect.apply(send, socket, args);
    },
  });
  for (const name of ['WebSocket', 'EventSource', 'Worker'] as const) {
    const construct = (target: new () => object, args: unknown[], newTarget: Function): object => {
      const made = Reflect.construct(target, args, newTarget) as object;
      if (name === 'Worker') loops.add(name);
      else follow(made as WebSocket | EventSource);
      return made;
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

function animationsLeft(): number[] {
  const running = document.getAnimations().filter(({ playState }) => playState === 'running');
  const left = running.map(
    ({ effect, currentTime }) => Number(effect?.getComputedTiming().endTime) - Number(currentTime),
  );
  return left.filter(Number.isFinite);
}

export function activity(): Activity {
  const now = performance.now();
  const due = [...timers.values(), ...[...firstTicks.values()].filter((tick) => tick > now)];
  const open = [...sockets].filter(([socket]) => socket.readyState !== socket.CLOSED);
  return {
    quietFor: now - lastChange,
    loading: document.readyState !== 'complete',
    timers: [...due.map((time) => time - now), ...animationsLeft()],
    live: loops.size > 0 || open.some(isTalking),
    listening: open.length > 0,
  };
}
