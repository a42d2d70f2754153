// An app with one of each kind of control, a profile with conventions, and scripted agents.
import { afterAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { answer, startMessagesServer, together, toolCall } from '../../support/messages-server.ts';
import { inlineProject, playwrightConfig } from '../../support/project.ts';

const LOGIN = `<form action="/notes" method="post"><label>Username <input name="u"></label>
  <label>Password <input name="p" type="password"></label><button>Go</button></form>`;
const NOTES = `<title>Notes</title><h1 style="text-transform: uppercase">Notes</h1>
  <label>Note <input id="note"></label>
  <label>Colour <select><option>Red<option>Blue</select></label>
  <label><input type="checkbox"> Pinned</label>
  <label>Photo <input type="file"></label>
  <button onclick="list.insertAdjacentHTML('beforeend', '<li>' + note.value + '</li>')">Add</button>
  <button onclick="confirm('Sure?') && list.replaceChildren()">Clear all</button>
  <ul id="list" aria-label="Saved"></ul> <b data-own-id="owner-name">OWNER</b>`;

let owner = '';
const app = http.createServer((request, response) => {
  if (request.method === 'PUT') owner = String(request.headers['x-owner']);
  const page = request.url === '/login' ? LOGIN : NOTES.replace('OWNER', owner);
  response.writeHead(200, { 'content-type': 'text/html' }).end(page);
});
afterAll(() => app.close());

const PLAN = `---
id: NOTES-1
component: notes
variables: { note: "note-<uuid4>", owner: "user-<random>" }
setup:
  - request: { method: PUT, path: /owner, headers: { x-owner: "<owner>" } }
  - login
---
Scenario: Keep a note
  When the user types "<note>" into "Note"
  And the user selects "Blue" from "Colour"
  And the user checks "Pinned"
  And the user uploads "photo.txt" to "Photo"
  And the user clicks "Add"
  Then they see "<note>"
  And the page shows "Notes" and the title is "Notes"
  And the main heading is "NOTES"
  And the "Saved" list has 1 item
  And "Blue" is selected in "Colour"
  And the "Pinned" checkbox is checked
  And the "Note" field contains "<note>"
  And the owner name is "<owner>"
  And there are no console errors
  When the user clicks "Clear all"
  And the user accepts the confirm dialog
  Then they do not see "<note>"
`;

const PROFILE = `name: notes
auth: { strategy: form, username: ada, password: "\${NOTES_PASSWORD}" }
barrel_export: tests/pages/index.ts
validation:
  structural_checks:
    - name: base-page
      pattern: "extends BasePage<"
      file_glob: "tests/pages/**/*.ts"
      error_message: Page objects extend BasePage.
`;

const PAGE = 'tests/pages/notes/notes-page.ts';
const BASE = 'export class BasePage<Name> {\n  readonly name?: Name;\n}\n';
const edit = (file, old, now) => toolCall('edit_file', { path: file, old, new: now });

test('a structural failure is fed back and mended, and the agents stay within their bounds', async () => {
  await once(app.listen(0, '127.0.0.1'), 'listening');
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({ use: "testIdAttribute: 'data-own-id'" }),
    'plan.md': PLAN,
    '.env': 'TOKEN=not-for-agents',
    'src/app.js': 'export const label = "Clear all";\n',
    'tests/pages/base-page.ts': BASE,
    'tests/fixtures/photo.txt': 'A photo',
    'profiles/notes/profile.yaml': PROFILE,
    'profiles/notes/knowledge/page-objects.md': 'Every page object names itself.',
  });
  const done = answer({ summary: 'Done.' });
  const server = await startMessagesServer([
    together(
      toolCall('write_file', { path: 'src/app.js', text: '' }),
      toolCall('write_file', { path: 'tests/../../outside.ts', text: '' }),
      toolCall('write_file', { path: 'tests/pages/base-page.ts', text: 'export class BasePage {}\n' }),
      toolCall('write_file', { path: 'tests/pages/login.ts', text: "export const password = '${REDACTED}';\n" }),
      toolCall('read_file', { path: '.env' }),
      toolCall('search', { text: 'clear all', folder: 'src' }),
    ),
    done,
    together(
      edit(
        PAGE,
        '\nexport class NotesPage {',
        "import { BasePage } from '../base-page';\n\nexport class NotesPage extends BasePage<'notes'> {",
      ),
      edit(PAGE, 'this.page = page;', 'super();\n    this.page = page;'),
    ),
    done,
    done,
  ]);
  const url = `http://127.0.0.1:${(app.address() as AddressInfo).port}`;
  const args = ['generate', 'run', '--plan', 'plan.md', '--profile', 'notes', '--base-url', url, '--json'];
  const result = await project.restitch(args, { ...server.env, NOTES_PASSWORD: 'correct-horse' });
  await server.close();

  expect(result.code ? result.stdout + result.stderr : '').toBe('');
  const report = JSON.parse(result.stdout);
  const [builder, tried, repairer] = server.requests;
  expect(builder.system).toContain('Every page object names itself.');
  expect(builder.toolNames.join()).toBe('read_file,list_files,search,write_file,edit_file,run_gates,give_answer');
  expect(tried.results).toMatchObject([
    { isError: true, text: expect.stringContaining('is not test code') },
    { isError: true, text: expect.stringContaining('is not test code') },
    { isError: true, text: expect.stringContaining('which a person wrote') },
    { isError: true, text: expect.stringContaining('hidden secret') },
    { isError: true },
    { isError: false, text: expect.stringContaining('src/app.js:1') },
  ]);
  expect(repairer.prompt).toContain(`${PAGE}: base-page: Page objects extend BasePage.`);
  expect(project.read(PAGE)).toContain("extends BasePage<'notes'>");
  expect(project.read(PAGE)).toContain("getByTestId('owner-name')");
  expect(project.git('diff')).toBe('');
  expect(report.attempts.map(({ agent }) => agent)).toEqual(['builder', 'repairer', 'writer']);
  expect(report.gates.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(report.turns).toBe(5);
  expect(report.dollars).toBeGreaterThan(0);
  const state = fs.readFileSync(path.join(project.directory, '.restitch', 'runs', report.id, 'state.json'), 'utf8');
  expect(JSON.stringify([server.requests, result, state])).not.toContain('correct-horse');
});
