import picomatch from 'picomatch';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** Trying a candidate clicks it, so beyond this machine that needs the user's word. */
export function isAllowedOrigin(url: string, allowedOrigins: string[]): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, hostname, protocol } = new URL(url);
  if (/^(about|data|file):$/.test(protocol) || LOOPBACK.test(hostname)) return true;
  return allowedOrigins.some((allowed) => picomatch.isMatch(origin, allowed.replace(/\/$/, ''), { nocase: true }));
}

export const howToAllow = (url: string): string =>
  `If Restitch may click there, add ${URL.canParse(url) ? new URL(url).origin : url} to allowedOrigins in .github/restitch.yml.`;
