// Edits to the chain around one builder call: taking the call out, and starting it again from the page.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { builderNamed, entersFrame } from '../locator/methods.ts';
import type { TextEdit } from '../text/edits.ts';
import { codeOf, moduleOf } from './module.ts';
import { builderCall, builderChain, isNamedLikeAPage } from './playwright-calls.ts';
import { soleDefinition } from './static-text.ts';
import { child, isMember, isTypeWrapper, thisOwner, unwrap, type MethodCall } from './syntax.ts';
import type { Values } from './values.ts';

const MAX_HOPS = 20;

/** The offset of the method's name. */
export const methodStart = ({ call }: MethodCall): number =>
  child(unwrap(child(call, 'callee')), 'property').node.start!;

/** The dot before the method's name, with the white space around it. */
function jointBefore(found: MethodCall): string {
  const { text } = moduleOf(found.call);
  return /\s*\??\.\s*$/.exec(text.slice(found.receiver.node.end!, methodStart(found)))?.[0] ?? '';
}

/** What joins another link to this one: a dot, on a line of its own where the author puts it there. */
export const jointLike = (found: MethodCall): string => /\r?\n[ \t]*\.$/.exec(jointBefore(found))?.[0] ?? '.';

function expressionOf(values: Values, path: NodePath): NodePath {
  const definition = soleDefinition(values, path);
  return definition?.kind === 'written' ? definition.path : path;
}

const isFrameLocator = (values: Values, path: NodePath): boolean =>
  entersFrame(builderCall(expressionOf(values, path))?.method);

/** Undefined if what is left would be a page or a frame where a locator is needed. */
export function removeCall(values: Values, found: MethodCall): TextEdit[] | undefined {
  const { call, receiver } = found;
  const next = call.key === 'object' ? builderCall(call.parentPath!.parentPath!) : undefined;
  const leavesLocator = !isNamedLikeAPage(receiver) && !isFrameLocator(values, receiver) && !entersFrame(found.method);
  const joint = jointBefore(found);
  if (!joint || joint.includes('?') || (!leavesLocator && builderNamed(next?.method)?.does !== 'find'))
    return undefined;
  const { file, text, comments } = moduleOf(call);
  const [start, end] = [methodStart(found) - joint.length, call.node.end!];
  // The line break after a comment ends it, so it stays unless another follows.
  const keepsBreak = comments.some((comment) => comment.end === start) && !/[\r\n]/.test(text[end] ?? '');
  return [{ file, start: keepsBreak ? start + joint.indexOf('.') : start, end, text: '' }];
}

const isPage = (path: NodePath): boolean => isNamedLikeAPage(path) && !/frame\d*$/i.test(codeOf(path));

/** The expression that a locator was first built on, through the variables and fields that hold it. */
function originOf(values: Values, path: NodePath, hops: number = 0): NodePath {
  const { root } = builderChain(path);
  const held = isPage(root) || hops > MAX_HOPS ? root : expressionOf(values, root);
  return builderCall(held) ? originOf(values, held, hops + 1) : root;
}

/** Whether a name, or a member of one, means at `place` what it means where it stands. */
function meansTheSame(path: NodePath, place: NodePath): boolean {
  if (isTypeWrapper(path)) return meansTheSame(unwrap(path), place);
  if (isMember(path)) return !path.node.computed && meansTheSame(child(path, 'object'), place);
  if (path.isThisExpression()) return thisOwner(path)?.owner === thisOwner(place)?.owner;
  const { node } = path;
  return t.isIdentifier(node) && path.scope.getBinding(node.name) === place.scope.getBinding(node.name);
}

/** The code for the page that the call's receiver belongs to. */
export function pageAt(values: Values, { call }: MethodCall): string | undefined {
  const { root } = builderChain(call);
  const origin = originOf(values, root);
  if (isPage(root) || (isPage(origin) && meansTheSame(origin, call))) return codeOf(origin);
  // A popup's locator must not move to the first page, and a call that gives the receiver must still be made.
  const isAnotherPage = isPage(origin) && !/(^|\.)page$/.test(codeOf(origin));
  if (!isAnotherPage && meansTheSame(root, call)) {
    if (call.scope.getBinding('page')) return 'page';
    const self = thisOwner(call);
    const members =
      self && values.membersOf([{ kind: self.isStatic ? 'written' : 'instance', path: self.owner }], 'page');
    if (members?.some(({ kind }) => kind !== 'unknown')) return 'this.page';
  }
  if (isFrameLocator(values, root)) return undefined;
  return `${root.node.extra?.parenthesized ? `(${codeOf(root)})` : codeOf(root)}.page()`;
}
