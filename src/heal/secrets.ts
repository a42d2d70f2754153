import { SetupError } from '../config/errors.ts';
import type { LivePage, Use } from '../hook/protocol.ts';
import type { Chain } from '../locator/chain.ts';
import type { Redactor } from '../redaction/redact.ts';
import { mentionsSecret } from '../redaction/secret-names.ts';
import { findLocalConfig } from '../results/locate.ts';
import type { RunResults } from '../results/read.ts';
import { findPlaywright } from '../runner/installation.ts';
import { PlaywrightSession } from '../runner/session.ts';
import type { Repository } from '../workspace/git.ts';

/** Shorter cookie values are settings such as `dark`, and hiding them would garble every text. */
const MIN_COOKIE_LENGTH = 12;
const MAX_LOADING_MS = 60_000;

/** Learns what a use is about to type, if that is a secret. `chain` finds the field, when something does. */
export async function learnTyped(redactor: Redactor, use: Use, page: LivePage, chain?: Chain): Promise<void> {
  if (!use.typed) return;
  const isSecret = mentionsSecret(use.printed) || (chain !== undefined && (await page.isSecretField(chain)));
  if (isSecret) redactor.add(use.typed, 'TYPED_SECRET');
}

export async function learnCookies(redactor: Redactor, page: LivePage): Promise<void> {
  for (const { value } of await page.cookies()) if (value.length >= MIN_COOKIE_LENGTH) redactor.add(value, 'COOKIE');
}

/** With no test to run again, the config is still loaded: an error may quote a secret that only the config knows. */
export async function learnVariables(
  results: RunResults,
  repository: Repository,
  config: string | undefined,
  redactor: Redactor,
): Promise<void> {
  const quoting = results.tests.filter(({ error }) => error);
  if (!quoting.length && !results.runError) return;
  let session: PlaywrightSession | undefined;
  try {
    const project = findPlaywright(repository.directory, config ?? findLocalConfig(results, repository));
    session = new PlaywrightSession(project, { redactor, signal: AbortSignal.timeout(MAX_LOADING_MS) });
    await session.list(quoting.map(({ file }) => file));
  } catch (error) {
    // A report can be explained where Playwright is not installed.
    if (!(error instanceof SetupError)) throw error;
  } finally {
    await session?.close();
  }
}
