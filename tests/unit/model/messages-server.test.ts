import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from '@jest/globals';
import { toolCall } from '../../support/messages-server.ts';
import { serve } from './world.ts';

const question = { role: 'user', content: 'Find Save.' };
const strict = (schema) => ({
  tools: [
    {
      name: 't',
      strict: true,
      input_schema: { type: 'object', additionalProperties: false, properties: { a: schema } },
    },
  ],
});

async function sender() {
  const { url, env } = await serve(() => toolCall('look'));
  const client = new Anthropic({ apiKey: env.ANTHROPIC_API_KEY, baseURL: url });
  return (more): Promise<any> =>
    client.messages.create({ model: 'claude-sonnet-5-5', max_tokens: 1000, messages: [question], ...more });
}

test.each([
  ['temperature', { temperature: 0 }],
  ['forced tool use', { tool_choice: { type: 'any' } }],
  ['thinking: disabled', { thinking: { type: 'disabled' } }],
  ['thinking: enabled', { thinking: { type: 'enabled', budget_tokens: 1024 } }],
  ['prefill', { messages: [question, { role: 'assistant', content: '{' }] }],
  ['oneOf', strict({ oneOf: [] })],
  ['minimum', strict({ type: 'integer', minimum: 0 })],
  ['recursion', strict({ $ref: '#' })],
  ['additionalProperties', strict({ type: 'object' })],
])('the scripted server refuses %s', async (fault, request) => {
  const send = await sender();
  await expect(send(request)).rejects.toMatchObject({ status: 400, apiMessage: expect.stringContaining(fault) });
});

test('the scripted server takes only a history that was appended to', async () => {
  const send = await sender();
  const [thinking, call] = (await send({})).content;
  const result = { role: 'user', content: [{ type: 'tool_result', tool_use_id: call.id, content: 'Saw it' }] };
  const resend = (first, content, last) => send({ messages: [first, { role: 'assistant', content }, last] });
  await expect(resend(question, [thinking, call], result)).resolves.toMatchObject({ stop_reason: 'tool_use' });
  await expect(resend(question, [thinking, call], question)).rejects.toThrow('needs one tool_result');
  await expect(resend(question, [call], result)).rejects.toThrow('must be sent back');
  await expect(resend(question, [{ ...thinking, thinking: 'x' }, call], result)).rejects.toThrow('was modified');
  await expect(resend({ ...question, content: 'Other' }, [thinking, call], result)).rejects.toThrow('was modified');
});
