import { afterEach } from '@jest/globals';
import { z } from 'zod';
import { parseSettings } from '../../../src/config/settings.ts';
import { defineTool, openModel } from '../../../src/model/model.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { silentProgress } from '../../../src/runtime/progress.ts';
import { startMessagesServer, type MessagesServer, type Script } from '../../support/messages-server.ts';

const servers: MessagesServer[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

export async function serve(script: Script) {
  const server = await startMessagesServer(script);
  servers.push(server);
  return server;
}

/** A model on a scripted server, and a job with one tool, `look`, that records its calls. */
export async function world(script: Script, modelSettings = {}, env = {}) {
  const server = await serve(script);
  const warnings: string[] = [];
  const looked: string[] = [];
  const redactor = Redactor.fromEnvironment(env);
  const model = (await openModel({
    settings: parseSettings(JSON.stringify({ model: modelSettings })),
    env: { ...server.env, ...env },
    redactor,
    progress: { ...silentProgress, warn: (line) => warnings.push(line) },
  }))!;
  const look = defineTool({
    name: 'look',
    description: 'Looks at a part of the page.',
    input: z.object({ at: z.string() }),
    run({ at }) {
      looked.push(at);
      if (at === 'nothing') throw new Error('Nothing is there.');
      return `Saw ${at}`;
    },
  });
  const run = (job = {}): Promise<any> =>
    model.run({ system: 'Find things.', prompt: 'Find Save.', tools: [look], answer: z.string(), ...job });
  return { server, requests: server.requests, model, run, looked, warnings, redactor };
}

export function tool(run) {
  return defineTool({ name: 'act', description: 'Acts.', input: z.object({}), run });
}
