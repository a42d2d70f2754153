// What the Messages API refuses with 400.
const FIELDS = new Set(
  `model max_tokens messages system tools tool_choice thinking output_config cache_control metadata stop_sequences
   stream service_tier speed container diagnostics inference_geo`.split(/\s+/),
);
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
const NOT_STRICT = 'oneOf minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems';

export function blocksOf(content): any[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

/** `issued` holds the thinking of each reply and the history that it followed, by signature. */
export function* faultsOf(body, issued: Map<string, { thinking: string; history: string }>): Generator<string> {
  for (const field of Object.keys(body)) if (!FIELDS.has(field)) yield `${field}: not supported for this model`;
  if (typeof body.model !== 'string') yield 'model: required';
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 1) yield 'max_tokens: must be a positive integer';
  if (['any', 'tool'].includes(body.tool_choice?.type)) yield 'tool_choice: forced tool use is not supported';
  if (body.thinking && body.thinking.type !== 'adaptive') yield `thinking: ${body.thinking.type} is not supported`;
  if (!EFFORTS.includes(body.output_config?.effort ?? 'high')) yield 'output_config.effort: unknown level';
  if (body.output_config?.effort && body.model.startsWith('claude-haiku-4-5'))
    yield 'this model has no effort parameter';
  if (body.output_config?.format) yield* strictFaults(body.output_config.format.schema);
  yield* toolFaults(body.tools ?? []);
  if (!body.messages?.length) return yield 'messages: at least one is required';
  if (body.messages.at(-1).role !== 'user') yield 'messages: assistant prefill is not supported';
  yield* imageFaults(body);
  for (const index of body.messages.keys()) yield* messageFaults(body, index, issued);
}

export function historyOf(body, length = body.messages.length): string {
  return JSON.stringify([body.model, body.system, body.tools, body.messages.slice(0, length)]);
}

function* imageFaults(body) {
  const blocks = body.messages.flatMap(({ content }) => blocksOf(content));
  const images = [...blocks, ...blocks.flatMap(({ content }) => blocksOf(content))].filter(
    ({ type }) => type === 'image',
  );
  const longestSide = images.length > 20 ? 2000 : 8000;
  for (const { source } of images) {
    const header = Buffer.from(source.data.slice(0, 32), 'base64');
    if (header.toString('latin1', 1, 4) !== 'PNG') yield 'image: does not match its media type';
    else if (Math.max(header.readUInt32BE(16), header.readUInt32BE(20)) > longestSide) yield 'image: too many pixels';
    if (source.data.length > 5 * 2 ** 20) yield 'image: exceeds 5 MB';
  }
  if (images.reduce((sum, { source }) => sum + source.data.length, 0) > 32e6) yield 'request: exceeds 32 MB';
}

function* toolFaults(tools) {
  if (new Set(tools.map(({ name }) => name)).size < tools.length) yield 'tools: names must be unique';
  for (const { name, input_schema: schema, strict } of tools) {
    if (!/^[\w-]{1,128}$/.test(name)) yield `tools: invalid name ${name}`;
    if (schema?.type !== 'object' || schema.oneOf || schema.anyOf || schema.allOf) {
      yield `tools.${name}.input_schema: must be a plain object at the top`;
    } else if (strict) yield* strictFaults(schema);
  }
}

function* strictFaults(schema, root = schema, followed: string[] = []) {
  if (schema.$ref) {
    if (schema.$ref === '#' || followed.includes(schema.$ref)) return yield 'strict schema: recursion is not supported';
    return yield* strictFaults(root.$defs?.[schema.$ref.split('/').at(-1)] ?? {}, root, [...followed, schema.$ref]);
  }
  for (const word of NOT_STRICT.split(' ')) if (word in schema) yield `strict schema: ${word} is not supported`;
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    yield 'strict schema: additionalProperties must be false';
  }
  const children = [Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? [], schema.allOf ?? []];
  for (const child of children.flat()) yield* strictFaults(child, root, followed);
}

function* messageFaults(body, index, issued) {
  const at = `messages.${index}`;
  const blocks = blocksOf(body.messages[index].content);
  const calls = blocksOf(body.messages[index - 1]?.content).filter(({ type }) => type === 'tool_use');
  const results = blocks.filter(({ type }) => type === 'tool_result');
  if (!blocks.length) yield `${at}: content must not be empty`;
  if (blocks.at(-1)?.type === 'thinking') yield `${at}: the final block of a message cannot be thinking`;
  if (results.some((result) => result.is_error && blocksOf(result.content).some(({ type }) => type !== 'text'))) {
    yield `${at}: an error result may hold only text`;
  }
  for (const { id } of calls) {
    const found = blocks.slice(0, results.length).filter((block) => block.tool_use_id === id);
    if (found.length !== 1) yield `${at}: tool_use ${id} needs one tool_result immediately after it`;
  }
  for (const { tool_use_id: id } of results) {
    if (!calls.some((call) => call.id === id)) yield `${at}: tool_result ${id} has no tool_use`;
  }
  for (const { type, text } of [...blocks, ...results.flatMap(({ content }) => blocksOf(content))]) {
    if (type === 'text' && !text.trim()) yield `${at}: text must not be blank`;
    if (type === 'text' && !text.isWellFormed()) yield `${at}: text has half of a surrogate pair`;
  }
  if (blocks.some(({ type }) => type === 'tool_use') && blocks[0].type !== 'thinking') {
    yield `${at}: the thinking block before a tool_use must be sent back`;
  }
  for (const { thinking, signature } of blocks.filter(({ type }) => type === 'thinking')) {
    const original = issued.get(signature);
    if (original?.thinking !== thinking || original.history !== historyOf(body, index)) {
      yield `${at}: a thinking block, or the conversation before it, was modified`;
    }
  }
}
