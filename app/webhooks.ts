import type http from 'node:http';
import type { Probot } from 'probot';
import { z } from 'zod';
import { describeIssues, messageOf } from '../src/config/errors.ts';
import { MEGABYTE } from '../src/config/text-file.ts';
import { EVENTS, jobIn } from './jobs.ts';
import type { Queue } from './queue.ts';

/** GitHub sends nothing larger. */
const MAX_DELIVERY_BYTES = 25 * MEGABYTE;
/** After 9 seconds Probot answers 202, which would acknowledge a delivery that may never be stored. */
const STORE_DEADLINE_MS = 7000;

async function withinDeadline(storing: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('The database did not store the delivery in time.')), STORE_DEADLINE_MS);
  });
  await Promise.race([storing, late]).finally(() => clearTimeout(timer));
}

/** Probot hangs the whole delivery on a handler's error as `event`, and logs each property that it can list. */
const notStored = (error: unknown): Error =>
  Object.defineProperty(new Error(`The delivery was not stored: ${messageOf(error)}`), 'event', { writable: true });

/** Probot would buffer any amount before it checks the signature. Undefined when there is too much. */
async function readBody(request: http.IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_DELIVERY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Probot checks too, but it copies what it refuses into the log several times, so anyone could fill the disk. */
async function isSigned({ webhooks }: Probot, { headers }: http.IncomingMessage, body: string): Promise<boolean> {
  const signature = headers['x-hub-signature-256'];
  return Boolean(body && signature) && webhooks.verify(body, String(signature));
}

/** Checks a delivery's signature and stores its job. GitHub hears 200 only once the job is committed. */
export async function webhookListener(probot: Probot, queue: Queue): Promise<http.RequestListener> {
  probot.on([...EVENTS], async ({ id, name, payload }) => {
    try {
      const job = jobIn(name, payload);
      if (job) await withinDeadline(queue.add(id, job));
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw notStored(error);
      probot.log.warn(`Ignored the delivery ${id}, which is not as a GitHub App's are: ${describeIssues(error)}`);
    }
  });
  // Its own log would repeat each failure, with the delivery.
  const middleware = await probot.getNodeMiddleware({ log: probot.log.child({}, { level: 'silent' }) });
  return (request, response) => {
    readBody(request)
      .then(async (body) => {
        if (body === undefined)
          response.writeHead(413, { connection: 'close' }).end('The delivery is larger than 25 MB.\n');
        else if (await isSigned(probot, request, body)) await middleware(Object.assign(request, { body }), response);
        else {
          probot.log.warn("Refused a delivery. If it was GitHub's, WEBHOOK_SECRET differs from the App's settings.");
          response.writeHead(400).end('The signature is missing or does not match.\n');
        }
      })
      .catch(() => response.destroy());
  };
}
