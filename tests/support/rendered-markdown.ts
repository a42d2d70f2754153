import { fromMarkdown } from 'mdast-util-from-markdown';

/** What in a body GitHub would treat as more than text: HTML, links, mentions and references. Code is inert. */
export function liveMarkup(markdown) {
  const found = { html: [] as string[], links: [] as string[], text: '' };
  (function visit(node: any) {
    if (node.type === 'html') found.html.push(node.value);
    if (node.url !== undefined) found.links.push(node.url);
    if (node.type === 'text') found.text += `${node.value} `;
    node.children?.forEach(visit);
  })(fromMarkdown(markdown));
  return { ...found, pings: found.text.match(/@\w+|#\d+|\w+:\/\/\S+|(?<![a-z\d])www\.\S+/g) ?? [] };
}
