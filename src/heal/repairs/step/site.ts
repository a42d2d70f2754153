// Where a step is written: beside the statement that makes the call, in that statement's style.
import type { NodePath } from '@babel/traverse';
import type { Use } from '../../../hook/protocol.ts';
import { formatChain, type Chain, type Quote, type SourcePosition } from '../../../locator/chain.ts';
import { isStepCode } from '../../../source/bdd.ts';
import { methodStart, pageAt } from '../../../source/chain-edits.ts';
import {
  awaitedCall,
  locatorCall,
  optionOf,
  statementOf,
  type LocatorCall,
} from '../../../source/locator-statement.ts';
import { codeOf, lineOf, moduleOf } from '../../../source/module.ts';
import { builderCall } from '../../../source/playwright-calls.ts';
import type { SourceProject } from '../../../source/project.ts';
import { child, plainString, propertyValue, thisOwner, unwrap } from '../../../source/syntax.ts';
import { quoteNear } from '../../../source/written-text.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { relativeTo } from '../../../workspace/git.ts';
import type { Place } from '../../causes.ts';
import type { Suite } from '../../suite.ts';

/** The expression that a `const` holds, for its name. */
function valueOf(path: NodePath): NodePath {
  const binding = path.isIdentifier() ? path.scope.getBinding(path.node.name) : undefined;
  const isHeld = binding?.constant && binding.path.isVariableDeclarator() && binding.path.get('id').isIdentifier();
  const value = isHeld ? child(binding.path, 'init') : undefined;
  return value?.node && builderCall(value) ? value : path;
}

export class StepSite {
  readonly place: Place;
  readonly quote: Quote;
  /** The code of the page. */
  readonly page: string;
  readonly #call: LocatorCall;
  readonly #statement: NodePath;
  readonly #text: string;

  /** Undefined where no statement can be added: in a callback that is not async, or in code that a library runs. */
  static of({ source, repository }: Suite, callers: SourcePosition[]): StepSite | undefined {
    const frames = callers.map((frame) => ({ ...frame, file: relativeTo(repository.root, frame.file) }));
    const [frame] = frames.filter(({ file }) => !/^\.\.\/|(^|\/)node_modules\//.test(file));
    if (!frame || isStepCode(source, frame.file)) return undefined;
    const onLine = (source.module(frame.file)?.calls ?? []).flatMap((path) => {
      const call = locatorCall(path);
      const name = call && child(unwrap(child(path, 'callee')), 'property').node.loc?.start;
      return call && name?.line === frame.line ? [{ call, distance: Math.abs(name.column + 1 - frame.column) }] : [];
    });
    const call = onLine.sort((a, b) => a.distance - b.distance)[0]?.call;
    const statement = call && statementOf(call.call);
    const pageCode = call && pageOf(source, call);
    return call && statement && pageCode ? new StepSite(call, statement, pageCode) : undefined;
  }

  private constructor(call: LocatorCall, statement: NodePath, page: string) {
    const { file, text } = moduleOf(statement);
    const [start, end] = [statement.node.start!, statement.node.end!];
    this.place = { file, line: lineOf(statement), start, end, written: codeOf(statement) };
    this.quote = quoteNear(statement);
    this.page = page;
    this.#call = call;
    this.#statement = statement;
    this.#text = text;
  }

  /** The call does not wait for its element to take a click. */
  get isForced(): boolean {
    return this.#call.args.some((argument) => propertyValue(argument, 'force') !== undefined);
  }

  /** The statement does nothing but await the call, so that a step after it follows the call at once. */
  get isPlain(): boolean {
    return awaitedCall(this.#statement)?.call === this.#call.call;
  }

  /** What `selectOption` picks, as it is written. */
  get option(): { code: string; isLiteral: boolean } | undefined {
    const option = this.isPlain ? optionOf(this.#call) : undefined;
    return option && { code: codeOf(option.path), isLiteral: plainString(option.path.node) !== undefined };
  }

  /** The author's own code for the first `length` links of the use's locator. */
  scopeCode({ chain }: Use, length: number): string | undefined {
    let path = this.#call.subject;
    for (let links = chain.length; path && links > length; links--) path = builderCall(valueOf(unwrap(path)))?.receiver;
    return path && codeOf(path).replace(/\s*\n\s*(?=\.)/g, '');
  }

  /** The edit that builds the locator's last link on the page, if that link is written in the statement. */
  leaveScope(): TextEdit | undefined {
    const { node } = (this.#call.subject && builderCall(this.#call.subject)?.receiver) ?? {};
    return node && { file: this.place.file, start: node.start!, end: node.end!, text: this.page };
  }

  /** The edits that make `selectOption` a click, on its element or on the wrapper that `outward` leads to. */
  asClick(outward: Chain): TextEdit[] | undefined {
    const { subject, args, call, method } = this.#call;
    const [{ file }, start, end] = [this.place, methodStart(this.#call), call.node.end!];
    const links = outward.map((link) => `${formatChain([link], this.quote)}.`).join('');
    if (subject) return [{ file, start, end, text: `${links}click()` }];
    if (links) return undefined;
    return [
      { file, start, end: start + method.length, text: 'click' },
      { file, start: args[0]!.node.end!, end, text: ')' },
    ];
  }

  clickOn(locator: string): string {
    return `await ${locator}.click()${this.place.written.endsWith(';') ? ';' : ''}`;
  }

  /** The edits that put statements before and after this one. */
  insert(before: string[], after: string[]): TextEdit[] {
    const { file, start, end } = this.place;
    const lead = this.#text.slice(this.#text.lastIndexOf('\n', start) + 1, start);
    const lineBreak = `${this.#text.includes('\r\n') ? '\r\n' : '\n'}${/^[ \t]*/.exec(lead)![0]}`;
    // A comment at the end of the line stays with its statement.
    const lineEnd = end + (/^[ \t]*\/\/[^\r\n]*/.exec(this.#text.slice(end))?.[0].length ?? 0);
    return [
      { file, start, end: start, text: before.map((code) => code + lineBreak).join('') },
      { file, start: lineEnd, end: lineEnd, text: after.map((code) => lineBreak + code).join('') },
    ].filter(({ text }) => text);
  }
}

function pageOf({ values }: SourceProject, call: LocatorCall): string | undefined {
  if (!call.subject) return codeOf(call.receiver);
  const code = pageAt(values, { ...call, call: call.subject });
  if (!code?.endsWith(').page()')) return code;
  // A method that gives the locator need not be called again for its page.
  if (call.call.scope.getBinding('page')) return 'page';
  const owner = thisOwner(call.call)?.owner;
  return owner && /\bthis\.page\b/.test(codeOf(owner)) ? 'this.page' : undefined;
}
