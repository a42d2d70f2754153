export const code = (value) => (value === undefined ? '' : `\`${value}\``);

export const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** Help is plain text, in which Markdown would take `<id>` for a tag and `**` for emphasis. */
export const fromHelp = (text) =>
  text
    .replace(/`[^`]*`|[<*]/g, (found) => (found.length > 1 ? found : `\\${found}`))
    .replace(/^[a-z]/, (first) => first.toUpperCase());
