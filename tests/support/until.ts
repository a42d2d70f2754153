import { setTimeout } from 'node:timers/promises';

const GIVE_UP_MS = 120_000;

/** Waits for `check` to give something truthy, and gives that. `what` names the wait if it never ends. */
export async function until(what, check) {
  const deadline = Date.now() + GIVE_UP_MS;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await setTimeout(50);
  }
}
