interface ApiObject {
  _wrapApiCall?<T>(call: () => Promise<T>, options: { internal: true }): Promise<T>;
}

/**
 * Keeps a call of ours out of the steps and the trace, where it would cost two page snapshots and a snippet of our
 * bundle. The method is private to Playwright; without it the call is merely listed.
 */
export function unlisted<T>(owner: object, call: () => Promise<T>): Promise<T> {
  return (owner as ApiObject)._wrapApiCall?.(call, { internal: true }) ?? call();
}
