import { expect, test } from '@jest/globals';
import { describeServer } from '../../../src/history/server.ts';

test.each([
  ['postgresql://ci:hun@ter@db:5432/history?password=hunter', 'postgres://ci@db:5432/history'],
  ['postgres://ci:hunter@/history?host=/run/postgresql', 'postgres://ci@/run/postgresql/history'],
])('%s is named without its password', (url, target) => {
  expect(describeServer(url)).toBe(target);
});

test.each(['p@ss?a=b', '1234?a=b', 'p@ss/word', 'p@/ss', 'p@ss#word'])(
  'the password %s is refused, because part of it would be printed as the address',
  (password) => {
    expect(() => describeServer(`postgres://ci:${password}@db/history`)).toThrow('is not a PostgreSQL URL');
  },
);
