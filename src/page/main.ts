// The script that runs in the browser. Each function takes the elements that a locator matched, and one argument.
import { activity, watchActivity } from './activity.ts';
import { disturb } from './disturb.ts';
import { isSecretField, overview } from './overview.ts';
import { inertHtml, outline } from './portrait.ts';
import { fingerprint, indicesOf, snapshot } from './snapshot.ts';

const api = {
  activity,
  watchActivity,
  disturb,
  isSecretField,
  overview,
  inertHtml,
  outline,
  fingerprint,
  indicesOf,
  snapshot,
};

export type PageApi = typeof api;

Object.defineProperty(window, Symbol.for('restitch'), { value: api, configurable: true });
