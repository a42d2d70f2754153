import { PLACEHOLDER, resolvePlaceholders, type Redactor } from '../redaction/redact.ts';
import { mentionsPassword } from '../redaction/secret-names.ts';
import { digest } from '../text/digest.ts';
import { readStep } from './grammar/read.ts';
import { splitSentences } from './grammar/sentences.ts';

/** `password "x"` or `"x" as the password`, in a sentence whose values are set aside. */
const SPELT_OUT =
  /\bpassword(?: is|:| (?:field )?(?:with|to))? ⟦(\d+)⟧|(?=⟦)(?<=\b(?:typ|enter|us|input|put|fill|provid)\w* .*)⟦(\d+)⟧ (?:in|into|as|for) (?:\w+ ){0,2}password\b/gi;

/** The variables that steps may use as `${NAME}`, and the redactor that hides them again. */
export class Secrets {
  readonly redactor: Redactor;
  readonly #variables: NodeJS.ProcessEnv;
  readonly #used = new Set<string>();

  constructor(variables: NodeJS.ProcessEnv, redactor: Redactor) {
    this.#variables = { ...variables };
    this.redactor = redactor;
  }

  /** Call it at the moment of use, and keep the result out of every record. */
  resolve(text: string): string {
    return text.replace(PLACEHOLDER, (placeholder) => {
      const value = resolvePlaceholders(placeholder, this.#variables);
      this.#used.add(value);
      return value;
    });
  }

  /** The secrets that a page has been given, and may show. */
  get typed(): string[] {
    return [...this.#used].filter((value) => this.redactor.text(value) !== value);
  }

  /** What goes into a password field is secret, whether a variable holds it or a step spells it out. */
  hidePassword(written: string): void {
    const variable = /^\$\{(\w+)\}$/.exec(written)?.[1];
    const value = variable ? this.#variables[variable] : written;
    if (!value) return;
    const name = variable ?? `PASSWORD_${digest(value, 4)}`;
    this.#variables[name] = value;
    this.redactor.add(value, name);
  }

  /** Hides the passwords that a step spells out, so that they stay out of records even if it never runs. */
  noticePasswords(text: string): void {
    for (const operation of readStep(text, 'action').flatMap(({ operations = [] }) => operations)) {
      const isFill = 'do' in operation && operation.do === 'fill';
      if (isFill && mentionsPassword(operation.target.name ?? '')) this.hidePassword(operation.value);
    }
    const { sentences, values } = splitSentences(text);
    for (const { masked } of sentences) {
      const labelled = masked.replace(
        /⟦(\d+)⟧(?= (?:field|box|input))/g,
        (_, index: string) => values[Number(index)] ?? '',
      );
      for (const [, after, before] of labelled.matchAll(SPELT_OUT)) {
        const value = values[Number(after ?? before)] ?? '';
        if (!value.startsWith('/')) this.hidePassword(value);
      }
    }
  }
}

export const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? [];
