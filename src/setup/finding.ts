import { SetupError } from '../config/errors.ts';

/** One line of `restitch doctor`. A `problem` would stop a heal; `advice` would make it better or safer. */
export interface Finding {
  check: 'settings' | 'git' | 'playwright' | 'tests' | 'origins' | 'test-code' | 'browser' | 'model' | 'workflows';
  status: 'ok' | 'advice' | 'problem';
  message: string;
  remedy?: string;
}

type Make = (check: Finding['check'], message: string, remedy?: string) => Finding;

export const ok: Make = (check, message) => ({ check, status: 'ok', message });
export const advice: Make = (check, message, remedy) => ({ check, status: 'advice', message, remedy });
export const problem: Make = (check, message, remedy) => ({ check, status: 'problem', message, remedy });

/** Only what a user can mend is a finding. Anything else is our own fault, and is thrown on. */
export function problemFrom(check: Finding['check'], error: unknown): Finding {
  if (!(error instanceof SetupError)) throw error;
  return problem(check, `${error.message} ${error.reason}`, error.remedy);
}
