export type Method = (this: object, ...args: unknown[]) => unknown;

/** Replaces a method, if there is one. The name stays, because Playwright names its steps from the stack. */
export function wrap(owner: object, name: string, replace: (original: Method) => Method): void {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  Reflect.set(owner, name, Object.defineProperty(replace(original as Method), 'name', { value: name }));
}

export const prototypeOf = (instance: object): object => Object.getPrototypeOf(instance) as object;
