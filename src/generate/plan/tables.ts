// A step with a table becomes one sentence for each thing that the table says.
import type { StepRole } from '../../steps/grammar/read.ts';

const quote = (value: string): string => (value.includes('"') ? `\`${value}\`` : `"${value}"`);

const FILLS =
  /^(?:I|they|(?:the )?\w+) (?:fills?|enters?|completes?)(?: in| out)?(?: (?:the|their|my|this|these))?(?: (?!and\b)\w+)??(?: (?:form|fields|details|values))?(?: with)?$/i;
const SHOWS_ROWS =
  /^(?:(the .*table)|(?:I|they|the \w+)) (?:should )?(?:sees?|shows?|lists?|contains?|has|have)(?: (?:these|the) rows)?$/i;

/** `| Email | a@example.com |` on each row, or the labels in one row above their values. */
function fieldsOf(rows: string[][]): string[][] | undefined {
  const [header = [], ...body] = rows;
  if (header.length === 2) return /^(field|label|name|key)\|value$/i.test(header.join('|')) ? body : rows;
  return body.length === 1 ? header.map((label, column) => [label, body[0]?.[column] ?? '']) : undefined;
}

function rowChecks([key = '', ...cells]: string[], table: string | undefined): string[] {
  const row = `the ${quote(key)} row${table ? ` in ${table}` : ''}`;
  const checks = cells.filter(Boolean).map((cell) => `${row} contains ${quote(cell)}`);
  return checks.length ? checks : [`${row} is visible`];
}

/** Undefined when the sentence does not say what the table means. */
export function sentencesFor(text: string, rows: string[][], role: StepRole): string[] | undefined {
  const [header = [], ...body] = rows;
  const lead = text.replace(/(?: the following(?: \w+)?)?\s*:?$/i, '');
  if (header.some((column) => lead.includes(`<${column}>`))) {
    return body.map((row) =>
      lead.replace(/<([^<>]+)>/g, (slot, column: string) => row[header.indexOf(column)] ?? slot),
    );
  }
  if (header.length === 1) return rows.map(([value = '']) => `${lead} ${quote(value)}`);
  if (role === 'action') {
    const fields = FILLS.test(lead) ? fieldsOf(rows) : undefined;
    return fields?.map(([label = '', value = '']) => `fill ${quote(label)} with ${quote(value)}`);
  }
  const shows = SHOWS_ROWS.exec(lead);
  return shows && body.length ? body.flatMap((row) => rowChecks(row, shows[1])) : undefined;
}
