// The requests by which a scenario changes data on a server.
import type { Request } from 'playwright-core';
import type { Session } from '../steps/session.ts';
import { truncate } from '../text/markdown.ts';
import { asInPlan } from './plan/variables.ts';
import type { WalkedScenario, WalkedStep } from './run-record.ts';

type Writes = NonNullable<WalkedScenario['writes']>;

const MAX_WRITES = 20;
/** These are sent as POST too, and store nothing of the test's. */
const NO_DATA = /log-?(?:in|out)|sign-?(?:in|out)|session|token|search|query|socket\.io|sockjs|analytics|telemetry/i;

const decoded = (text: string): string => new URLSearchParams(`a=${text.replaceAll('&', '%26')}`).get('a') ?? text;

/** Starts to listen. The result gives what was written, with the typed values as the plan has them. */
export function watchWrites(session: Session): (steps: WalkedStep[]) => Writes {
  const requests: Request[] = [];
  session.context.on('response', (response) => {
    const request = response.request();
    const isRead =
      /^(?:GET|HEAD|OPTIONS)$/.test(request.method()) || /^\W*query\W+(?:query\b|\{)/.test(request.postData() ?? '');
    if (!isRead && response.status() < 400 && !NO_DATA.test(new URL(request.url()).pathname)) requests.push(request);
  });
  return (steps) => {
    const typed = steps.flatMap(({ played }) =>
      played.flatMap(({ operation }) => ('do' in operation && operation.do === 'fill' ? operation.value : [])),
    );
    const shown = (text: string): string => truncate(asInPlan(session.options.secrets.redactor.text(text)), 60);
    const writes = requests.map((request) => {
      const { pathname } = new URL(request.url());
      const sent = `${request.postData()} ${decoded(`${pathname} ${request.postData()}`)}`;
      const values = [...new Set(typed)].filter((value) => value && sent.includes(session.resolve(value)));
      const named = values.reduce(
        (result, value) => result.replace(session.resolve(value), () => value),
        decoded(pathname),
      );
      const path = named.replace(/(?<=\/)(?:\d+|(?=[\w-]*\d)[\w-]{8,})(?=\/|$)/g, ':id');
      return { method: request.method(), path: shown(path), values: values.map(shown) };
    });
    // What the test made and then deleted is not left behind, and what it had deleted need not be put back.
    const isUndone = (write: Writes[number]): boolean => {
      const same = writes.filter(
        ({ path, values }) =>
          [path, `${path}/:id`].includes(write.path) ||
          path === `${write.path}/:id` ||
          values.some((value) => write.values.includes(value)),
      );
      const isOneThing = same.length === 2 || same.every(({ path }) => path === write.path && !path.includes(':id'));
      return isOneThing && same[0]?.method !== 'DELETE' && same.at(-1)?.method === 'DELETE';
    };
    return writes.filter((write) => !isUndone(write)).slice(0, MAX_WRITES);
  };
}
