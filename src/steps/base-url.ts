import { SetupError } from '../config/errors.ts';

export function assertBaseUrl(url: string | undefined): void {
  if (url === undefined || (URL.canParse(url) && /^https?:\/\//i.test(url))) return;
  throw new SetupError(`Cannot use "${url}" as the base URL.`, {
    reason: 'It is not an http or https address.',
    remedy: 'Write it in full, such as http://localhost:3000.',
  });
}
