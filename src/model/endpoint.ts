const ANTHROPIC = 'https://api.anthropic.com';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Where the key may go. A pull request can edit the settings file, so a host that only the file names is refused:
 * the environment, where the key itself comes from, has to agree.
 */
export function chooseEndpoint(
  setting: string | undefined,
  env: NodeJS.ProcessEnv,
): { url: string } | { refusal: string } {
  const fromEnvironment = env.ANTHROPIC_BASE_URL?.trim();
  if (fromEnvironment) {
    if (/^https?:\/\//i.test(fromEnvironment) && URL.canParse(fromEnvironment)) return { url: fromEnvironment };
    return { refusal: 'ANTHROPIC_BASE_URL is not a URL. Write it as https://gateway.example.com, or unset it.' };
  }
  const url = setting ?? ANTHROPIC;
  const { origin, hostname, protocol } = new URL(url);
  if (origin === ANTHROPIC || LOOPBACK.test(hostname)) return { url };
  if (protocol !== 'https:') return { refusal: `model.baseUrl would send the key to ${hostname} in clear. Use https.` };
  if (
    env.RESTITCH_MODEL_HOSTS?.toLowerCase()
      .split(/[\s,]+/)
      .includes(hostname)
  )
    return { url };
  return {
    refusal: `model.baseUrl would send the key to ${hostname}. If that host is yours, list it in RESTITCH_MODEL_HOSTS.`,
  };
}
