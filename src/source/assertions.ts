import type { NodePath } from '@babel/traverse';
import { argumentsOf, child, isCall, isMember, keyOf, methodCall } from './syntax.ts';

export interface Assertion {
  /** The matcher's call. */
  call: NodePath;
  matcher: string;
  negated: boolean;
  args: NodePath[];
}

/** Reads `check(subject).not.toX(args)` from its subject. It goes by shape, as `expect` has many names and wrappers. */
export function assertionOn(subject: NodePath): Assertion | undefined {
  if (subject.listKey !== 'arguments' || subject.key !== 0) return undefined;
  let negated = false;
  for (let link = subject.parentPath!; link.key === 'object' && isMember(link.parentPath!); link = link.parentPath) {
    const member: NodePath = link.parentPath;
    const name = keyOf(member) ?? '';
    if (/^to[A-Z]/.test(name) && member.key === 'callee' && isCall(member.parentPath!)) {
      const isConversion = /^to(String|Fixed|LowerCase|UpperCase|Locale\w+|JSON|ISOString|Sorted|Reversed)$/.test(name);
      return isConversion
        ? undefined
        : { call: member.parentPath, matcher: name, negated, args: argumentsOf(member.parentPath) };
    }
    if (name === 'not' || name === 'rejects') negated = !negated;
    else if (name !== 'resolves') return undefined;
  }
  return undefined;
}

/** Whether a failure of this call is caught, so that the test goes on without it. */
export function isCaught(call: NodePath): boolean {
  if (call.key === 'object' && keyOf(call.parentPath!) === 'catch') return true;
  const list = call.parentPath!;
  if (list.listKey === 'arguments' && /^(race|any|allSettled)$/.test(methodCall(list.parentPath!)?.method ?? ''))
    return true;
  const boundary = call.find(
    (each) => each.isFunction() || (each.key === 'block' && Boolean(child(each.parentPath!, 'handler').node)),
  );
  return boundary?.key === 'block';
}
