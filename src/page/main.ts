// The script that runs in the browser. Each function takes the elements that a locator matched, and one argument.
import { activity, watchActivity } from './activity.ts';
import { disturb } from './disturb.ts';
import {
  beforeOpening,
  dialogs,
  hasNewDialog,
  isShutOut,
  layerOver,
  noteDialogs,
  obstacle,
  revealed,
} from './layers.ts';
import { isSecretField, overview } from './overview.ts';
import { plant } from './plant.ts';
import { inertHtml, outline } from './portrait.ts';
import { readAloud } from './reading.ts';
import { revive } from './revive.ts';
import { signs } from './signs.ts';
import { fingerprint, indicesOf, snapshot } from './snapshot.ts';
import { obviousChoice, placesInSurvey, survey } from './survey.ts';

const api = {
  activity,
  watchActivity,
  disturb,
  beforeOpening,
  dialogs,
  hasNewDialog,
  isShutOut,
  layerOver,
  noteDialogs,
  obstacle,
  revealed,
  isSecretField,
  overview,
  inertHtml,
  outline,
  fingerprint,
  indicesOf,
  revive,
  signs,
  snapshot,
  plant,
  readAloud,
  survey,
  placesInSurvey,
  obviousChoice,
};

export type PageApi = typeof api;

Object.defineProperty(window, Symbol.for('restitch'), { value: api, configurable: true });
