// Claude reads a dialog whose words Restitch does not know. It names a button, which is then tried like any other.
import { z } from 'zod';
import { fenceUntrusted, type Model } from '../../model/model.ts';
import { truncate } from '../../text/markdown.ts';
import type { ButtonChooser } from '../repairs/step/answer.ts';
import type { Runs } from '../runs.ts';
import system from './prompts/dialog.md';

const MAX_BUTTONS = 12;
const MAX_PROSE = 1500;

const answerSchema = z.object({
  button: z.number().nullable().describe('Its number, or null for none.'),
  reason: z.string().describe('One short sentence.'),
});

export function modelChooser(runs: Runs, model: Model): ButtonChooser {
  /** Many tests meet one banner. */
  const answers = new Map<string, number | null>();
  return async ({ log }, { prose, buttons }, control) => {
    const listed = buttons.slice(0, MAX_BUTTONS);
    const facts = [
      ...(control === undefined ? [] : [`The test's control: ${control}`]),
      `It says: ${truncate(prose, MAX_PROSE)}`,
      ...listed.map(({ label }, index) => `Button ${index + 1}: ${label}`),
    ];
    const prompt = `Purpose: ${control === undefined ? 'dismiss' : 'confirm'}\n\n${fenceUntrusted(facts.join('\n'))}`;
    if (!answers.has(prompt) && !model.stopped) {
      const result = await model.run({ system, prompt, answer: answerSchema, signal: runs.budget.signal });
      log.transcript.push(...result.transcript);
      answers.set(prompt, result.status === 'answered' ? result.answer.button : null);
    }
    return listed[(answers.get(prompt) ?? 0) - 1];
  };
}
