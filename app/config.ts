// The App is set up through its environment. Probot's own names are kept where it has one.
import { createPrivateKey } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from '../src/config/errors.ts';
import { MEGABYTE, readTextFile } from '../src/config/text-file.ts';
import type { OAuthClient } from '../src/github/sign-in.ts';

const MIN_TOKEN_LENGTH = 16;
const GUIDE = 'docs/guides/app.md in Restitch lists every variable.';

const whole = (expected: string, min: number, max: number): z.ZodType<number> =>
  z
    .string('is not set')
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, `must be ${expected}`)
    .transform(Number);

const addressSchema = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .transform((url) => url.replace(/\/+$/, ''));

const variablesSchema = z.object({
  // Given none, Probot would accept deliveries signed with a word that everybody knows.
  WEBHOOK_SECRET: z.string('is not set, and without it anyone could pose as GitHub'),
  APP_ID: whole("the number on the App's settings page", 1, Number.MAX_SAFE_INTEGER),
  PRIVATE_KEY: z.string().optional(),
  PRIVATE_KEY_PATH: z.string().optional(),
  PORT: whole('a number from 0 to 65535', 0, 65_535).default(3000),
  HOST: z.string().optional(),
  LOG_LEVEL: z
    .enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal'], 'must be trace, debug, info, warn, error or fatal')
    .default('info'),
  LOG_FORMAT: z.enum(['pretty', 'json'], 'must be pretty or json').default('pretty'),
  GHE_HOST: z.string().optional(),
  GHE_PROTOCOL: z.enum(['https', 'http'], 'must be https or http').default('https'),
  GITHUB_API_URL: addressSchema.optional(),
  GITHUB_SERVER_URL: addressSchema.optional(),
  GITHUB_CLIENT_ID: z.string().optional(),
  GITHUB_CLIENT_SECRET: z.string().optional(),
  RESTITCH_DASHBOARD_TOKEN: z
    .string()
    .min(MIN_TOKEN_LENGTH, `must have at least ${MIN_TOKEN_LENGTH} characters`)
    .optional(),
  RESTITCH_RETENTION_DAYS: whole('a number of days, or 0 to keep everything', 0, 36_500).default(90),
});

type Variables = z.infer<typeof variablesSchema>;

export interface AppConfig {
  appId: number;
  privateKey: string;
  webhookSecret: string;
  apiUrl: string;
  port: number;
  host: string | undefined;
  logLevel: Variables['LOG_LEVEL'];
  logFormat: Variables['LOG_FORMAT'];
  /** 0 keeps everything. */
  retentionDays: number;
  /** The dashboard is closed when there is neither. */
  dashboard: { token?: string; oauth?: OAuthClient };
}

const mistake = (reason: string, remedy: string = GUIDE): SetupError =>
  new SetupError('Cannot start the App.', { reason, remedy });

/** Probot takes the key as it is, with `\n` for its line breaks, or in base64. */
function readPrivateKey({ PRIVATE_KEY: given, PRIVATE_KEY_PATH: file }: Variables): string {
  const text = given ?? (file && readTextFile(file, { what: "the App's private key", maxBytes: MEGABYTE }));
  if (text === undefined) throw mistake('Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set.');
  const pem = text.includes('-----') ? text.replaceAll('\\n', '\n') : Buffer.from(text, 'base64').toString();
  try {
    return createPrivateKey(pem).export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch {
    const remedy = "Give the whole .pem file from the App's settings page, with its BEGIN and END lines.";
    throw mistake(`${given ? 'PRIVATE_KEY' : file} does not hold a private key.`, remedy);
  }
}

function addressesOf({
  GHE_HOST,
  GHE_PROTOCOL,
  GITHUB_API_URL,
  GITHUB_SERVER_URL,
}: Variables): Pick<OAuthClient, 'apiUrl' | 'serverUrl'> {
  const enterprise = GHE_HOST && `${GHE_PROTOCOL}://${GHE_HOST}`;
  const apiUrl = GITHUB_API_URL ?? (enterprise ? `${enterprise}/api/v3` : 'https://api.github.com');
  return { apiUrl, serverUrl: GITHUB_SERVER_URL ?? apiUrl.replace(/\/api\/v3$|(?<=\/\/)api\./, '') };
}

function dashboardOf(variables: Variables): AppConfig['dashboard'] {
  const { GITHUB_CLIENT_ID: id, GITHUB_CLIENT_SECRET: secret, RESTITCH_DASHBOARD_TOKEN: token } = variables;
  if (!id !== !secret) throw mistake('Only one of GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET is set.');
  if (id && token)
    throw mistake('Both GITHUB_CLIENT_ID and RESTITCH_DASHBOARD_TOKEN are set.', 'Keep one way of signing in.');
  return id && secret ? { oauth: { id, secret, ...addressesOf(variables) } } : { token };
}

export function readConfig(env: NodeJS.ProcessEnv): AppConfig {
  // A blank line in an env file means "not set".
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data: variables, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (!variables) throw mistake(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
  return {
    appId: variables.APP_ID,
    privateKey: readPrivateKey(variables),
    webhookSecret: variables.WEBHOOK_SECRET,
    apiUrl: addressesOf(variables).apiUrl,
    port: variables.PORT,
    host: variables.HOST,
    logLevel: variables.LOG_LEVEL,
    logFormat: variables.LOG_FORMAT,
    retentionDays: variables.RESTITCH_RETENTION_DAYS,
    dashboard: dashboardOf(variables),
  };
}
