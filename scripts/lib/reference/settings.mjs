import { code, table } from './markdown.mjs';

/** Every setting as [dotted name, schema, default]. */
function settingsOf({ properties }, defaults, prefix = '') {
  return Object.entries(properties).flatMap(([key, schema]) =>
    schema.properties ? settingsOf(schema, defaults[key], `${prefix}${key}.`) : [[prefix + key, schema, defaults[key]]],
  );
}

function rangeOf({ enum: choices, maximum, maxItems, additionalProperties }) {
  if (choices) return ` One of ${choices.map(code).join(', ')}.`;
  if (additionalProperties) return ` Each has ${Object.keys(additionalProperties.properties).map(code).join(', ')}.`;
  const most = maxItems ?? maximum;
  return most < Number.MAX_SAFE_INTEGER ? ` At most ${most}.` : '';
}

const isEmpty = (value) => typeof value === 'object' && Object.keys(value).length === 0;
const shown = (value) => (isEmpty(value) ? '' : code(value));

export function settingsReference({ settingsSchema, parseSettings }) {
  const settings = settingsOf(settingsSchema.toJSONSchema({ io: 'input' }), parseSettings(''));

  return table(
    ['Setting', 'Default', 'Meaning'],
    settings.map(([name, schema, value]) => [code(name), shown(value), schema.description + rangeOf(schema)]),
  );
}

export function pricesReference({ LIST_PRICES, priceOf }) {
  const rows = Object.keys(LIST_PRICES).flatMap((name) => {
    const { input, output, cacheWrite, cacheRead, long } = priceOf({ name, prices: {} });
    const times = (factor) => [input, output, cacheWrite, cacheRead].map((price) => `${+(price * factor).toFixed(4)}`);
    const usual = [code(name), ...times(1)];
    return long ? [usual, [`${code(name)}, past ${long.from} input tokens`, ...times(long.factor)]] : [usual];
  });
  return table(['US dollars per million tokens', 'Input', 'Output', 'Cache write', 'Cache read'], rows);
}
