import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { openChannel } from '../hook/channel.ts';
import type {
  GroupResult,
  Holding,
  Instruction,
  LivePage,
  ParentFunctions,
  StepEvent,
  TestGroup,
  Use,
  UseResult,
  WorkerFunctions,
} from '../hook/protocol.ts';

export interface Reaction extends Omit<Instruction, 'report'> {
  /** Runs when the call has ended, before the test goes on. */
  after?: (result: UseResult) => void | Promise<void>;
  /** Hears what the page does from now on, where `watch` is set. */
  onEvent?: (event: StepEvent) => Holding;
}

/** Is asked before each use of a locator, while the test stands still. A throw fails that call. */
export type Observer = (use: Use, page: LivePage) => Reaction | undefined | Promise<Reaction | undefined>;

export interface WorkerLink {
  port: number;
  token: string;
  close(): void;
}

export interface ConnectedWorker {
  runGroup(group: TestGroup): Promise<GroupResult>;
}

/** Follows the workers of a run, and decides when each stops. */
export interface Roster {
  joined(worker: ConnectedWorker): void;
  tookGroup(worker: ConnectedWorker, group: TestGroup): void;
  standBy(worker: ConnectedWorker): Promise<void>;
  left(worker: ConnectedWorker): void;
}

type Listeners = Pick<ParentFunctions, 'loaded' | 'variables' | 'trouble' | 'attached' | 'cannotAttach'> & {
  observer?: Observer;
  roster?: Roster;
};

function serveWorker(socket: net.Socket, token: string, { observer, roster, ...listeners }: Listeners): void {
  const waiting = new Map<number, NonNullable<Reaction['after']>>();
  /** A worker has one step under way, and the last events of the one before may still be on their way. */
  let hearing: [number, NonNullable<Reaction['onEvent']>][] = [];
  const hear = (useId: number, onEvent: NonNullable<Reaction['onEvent']>): void => {
    hearing = [...hearing.filter(([id]) => id !== useId).slice(-1), [useId, onEvent]];
  };
  const pageOf = (useId: number): LivePage => {
    // A function cannot travel, so the listener stays here.
    const watch: LivePage['watch'] = async (how, onEvent) => {
      hear(useId, onEvent);
      await worker.page(useId, 'watch', [how]);
    };
    return new Proxy({} as LivePage, {
      get(_, method: keyof LivePage | 'then') {
        if (method === 'then') return undefined;
        return method === 'watch' ? watch : (...args: unknown[]) => worker.page(useId, method, args);
      },
    });
  };
  const worker = openChannel<WorkerFunctions, ParentFunctions>(socket, token, {
    ...listeners,
    tookGroup: async (group) => roster?.tookGroup(member, group),
    standBy: async () => roster?.standBy(member),
    async before(useId, use): Promise<Instruction> {
      const { after, onEvent, ...instruction } = (await observer?.(use, pageOf(useId))) ?? {};
      if (after) waiting.set(useId, after);
      if (onEvent) hear(useId, onEvent);
      return { ...instruction, report: after !== undefined };
    },
    event: async (useId, event) => hearing.find(([id]) => id === useId)?.[1](event) ?? false,
    async after(useId, result) {
      const after = waiting.get(useId);
      waiting.delete(useId);
      await after?.(result);
    },
  });
  const member: ConnectedWorker = { runGroup: (group) => worker.runGroup(group) };
  roster?.joined(member);
  // Before the channel fails the calls that are under way.
  socket.prependListener('close', () => roster?.left(member));
}

/** Listens on loopback for the hooks in a run's workers. */
export async function openWorkerLink(listeners: Listeners): Promise<WorkerLink> {
  const token = randomBytes(16).toString('hex');
  const sockets = new Set<net.Socket>();
  const server = net.createServer((socket) => {
    sockets.add(socket);
    serveWorker(socket, token, listeners);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as net.AddressInfo).port,
    token,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
