const QUOTED = /"(?:[^"\\\n]|\\.)*"|(?<=[:[,{-] {0,8})(?:[“„]([^“”\n]*)[”“]|‘(.*?)’(?!\p{L})|'[^'\n]*')/gu;

/** A word processor curls the quotes around a value, and YAML would keep those as part of it. */
export function straightenYaml(text: string): string {
  return text.replace(QUOTED, (whole, double?: string, single?: string) => {
    if (double !== undefined) return `"${double}"`;
    return single === undefined ? whole : `'${single}'`;
  });
}

/** Line ends and no-break spaces as editors and web pages leave them. */
export const toLines = (text: string): string[] => text.replaceAll('\u00a0', ' ').split(/\r\n|\r|\n/);
