// How each step of a plan reads, with no browser and no model.
import { SetupError } from '../config/errors.ts';
import { Redactor } from '../redaction/redact.ts';
import { readingsOf, type FileReading } from '../steps/retell.ts';
import { Secrets } from '../steps/secrets.ts';
import { readPlan } from './plan/plan.ts';
import { asInPlan } from './plan/variables.ts';

export function readPlanSteps(file: string | undefined): FileReading {
  if (!file) throw new SetupError('There is no plan.', { reason: '', remedy: 'Pass --plan FILE.' });
  const all = readPlan(file).scenarios.flatMap(({ steps }) => steps);
  const steps = [...new Map(all.map((step) => [`${step.line} ${step.text}`, step])).values()];
  const secrets = new Secrets({}, Redactor.fromEnvironment(process.env, []));
  for (const { text } of steps) secrets.noticePasswords(text);
  const sentences = steps.flatMap(({ text, role, line }) => readingsOf(text, role, line, { needsLocators: true }));
  return {
    file,
    sentences: JSON.parse(asInPlan(JSON.stringify(secrets.redactor.value(sentences)))) as FileReading['sentences'],
  };
}
