import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NAME, PATH, readArguments } from '../../../src/commands/arguments.ts';
import { UsageError } from '../../../src/commands/command.ts';
import { parseCommand } from '../../../src/commands/parse.ts';
import { commandRequestSchema, requestIn } from '../../../src/commands/request.ts';

const SEEDED = { seed: 6, numRuns: 1000 };
const PIECES = [
  '/restitch',
  '/restitch ',
  'apply',
  ' ',
  '\t',
  '\n',
  '\r\n',
  '```',
  '~~~',
  '`',
  '"',
  "'",
  '<!--',
  '-->',
  '> ',
  '--',
  '\0',
  '\ud800',
];
const messyText = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 30 })
  .map((pieces) => pieces.join(''));

test.each([
  '/restitch apply a1b2',
  '\ufeff/Restitch APPLY a1b2',
  '\r\n\r\n  /restitch\u00a0apply\t a1b2  \r\n',
  'Looks right, thanks.\n\n/restitch apply `a1b2`\n\nSent from my phone',
  '> /restitch heal\n\n/restitch apply “a1b2”',
  '```\n/restitch heal\n```\n<!-- note -->\n/restitch apply a1b2',
])('reads a command as people type it: %j', (body) => {
  expect(parseCommand(body)).toEqual({ name: 'apply', args: ['a1b2'] });
});

test.each([
  'Try /restitch apply',
  '`/restitch apply`',
  '> /restitch apply',
  '    /restitch apply',
  '````md\n```\n/restitch apply\n```\n````',
  '~~~\n/restitch apply',
  '<!--\n/restitch apply\n-->',
  '/restitched apply',
])('talk about a command is not a command: %j', (body) => {
  expect(parseCommand(body)).toBeUndefined();
});

test('the bare word asks for help, and what is unclear runs nothing', () => {
  expect(parseCommand('/restitch')).toEqual({ name: 'help', args: [] });
  expect(parseCommand('/restitch apply a\n/restitch ignore a')).toEqual({ problem: 'several' });
  expect(parseCommand(`/restitch apply ${'a '.repeat(30_000)}`)).toEqual({ problem: 'too-long' });
});

test('any comment gives nothing, or a request that the queue can hold', () => {
  const eventWith = (body) => ({
    action: 'created',
    issue: { number: 1 },
    comment: { id: 2, html_url: '', created_at: '', body, user: { login: 'a', type: 'User' } },
  });
  fc.assert(
    fc.property(messyText, (body) => {
      const request = requestIn(eventWith(body));
      if (request) expect(commandRequestSchema.parse(JSON.parse(JSON.stringify(request)))).toEqual(request);
      if (!/\/restitch/i.test(body)) expect(request).toBeUndefined();
    }),
    SEEDED,
  );
});

test('no text is a command once it is quoted or fenced, and line endings never matter', () => {
  fc.assert(
    fc.property(messyText, (text) => {
      const lines = text.split(/\r\n?|\n/);
      const fence = '`'.repeat(200);
      expect(parseCommand(lines.map((line) => `> ${line}`).join('\n'))).toBeUndefined();
      expect(parseCommand([fence, ...lines, fence].join('\n'))).toBeUndefined();
      expect(parseCommand(lines.join('\r\n'))).toEqual(parseCommand(lines.join('\n')));
    }),
    SEEDED,
  );
});

test('an argument is refused, or holds nothing that a shell, a flag parser or a path would act on', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aab1é..//--=$`;|&*~ \n\\{}"\''.split('')), maxLength: 6 });
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(fc.oneof(word, fc.constantFrom('--env', '--', '--__proto__')), { maxLength: 3 }), (args) => {
      let read;
      try {
        read = readArguments(args, { words: { ...PATH, max: 2 }, flags: { env: NAME } });
      } catch (error) {
        return expect(error).toBeInstanceOf(UsageError);
      }
      for (const value of [...read.words, ...Object.values(read.flags)]) {
        accepted++;
        expect(value).not.toMatch(/[$`;|&*~\s\\{}"']|^[-/]|(^|\/)\.\.(\/|$)/);
      }
    }),
    SEEDED,
  );
  expect(accepted).toBeGreaterThan(10);
});
