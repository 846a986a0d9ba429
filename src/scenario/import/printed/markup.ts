/** Removes the parts of Markdown that a rendered page does not show. Every line keeps its number. */

/** Searches no further than the last `closer`, so that unclosed openers take linear time. */
function removeSpans(text: string, opener: string, closer: string): string {
  const end = text.lastIndexOf(closer) + closer.length;
  if (end < closer.length) return text;
  const span = new RegExp(`${opener}[^]*?${RegExp.escape(closer)}`, 'g');
  return text.slice(0, end).replace(span, (hidden) => hidden.replace(/[^\n]/g, '')) + text.slice(end);
}

const LAYOUT = new RegExp(
  [
    String.raw`\\(?:page|column)(?:break)?(?:Num)?\b`,
    String.raw`!\[[^[\]\n]{0,300}\]\([^()\n]{0,2000}\)|!\[\[[^[\]\n]{0,300}\]\]`,
    String.raw`\{\{(?:footnote|pageNumber)\b[^{}\n]{0,300}\}\}`,
    `<div class=.(?:footnote|pageNumber)[^<>\\n]{0,100}>[^<>\\n]{0,300}</div>`,
    // Homebrewery opens a block or a span with its classes and styles, and injects them with single braces.
    String.raw`\{\{(?:[\w#,:%.()=-]|"[^"\n]{0,200}"){0,300}`,
    String.raw`(?<!\{)\{[\w#,-]{1,100}(?::[^{}\n]{1,300})?\}(?!\})`,
  ].join('|'),
  'g',
);

/** Rewrites each `{{monster ... }}` frame of Homebrewery as a block quote, which is how GM Binder marks a stat block. */
function quoteMonsterFrames(text: string): string {
  if (!text.includes('{{')) return text;
  let [depth, frameDepth] = [0, 0];
  return text.replace(/\{\{[\w,]{0,100}|\}\}|\n(?![ \t]*\}\})/g, (token) => {
    if (token === '\n') return frameDepth > 0 ? '\n> ' : token;
    if (token !== '}}') {
      depth++;
      if (token.includes('monster')) frameDepth = depth;
    } else if (depth-- === frameDepth) frameDepth = 0;
    depth = Math.max(0, depth);
    return token;
  });
}

/** HTML comments, style sheets, images, and the page layout of Homebrewery and GM Binder. */
export function removeHiddenMarkup(text: string): string {
  const visible = removeSpans(removeSpans(text, '<!--', '-->'), '<style\\b', '</style>');
  return quoteMonsterFrames(removeSpans(visible, '```(?:css|metadata)\\b', '\n```'))
    .replace(LAYOUT, '')
    .replaceAll('}}', '');
}

/** Replaces Markdown links and wiki links by their text. */
export function removeLinks(text: string): string {
  if (!text.includes('[')) return text;
  return text
    .replace(/\[\[(?:[^[\]|]{0,300}\|)?([^[\]|]{1,300})\]\]/g, '$1')
    .replace(/\[([^[\]]{1,200})\]\((?:[^()]|\([^()]{0,80}\)){0,400}\)/g, '$1');
}

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    shy: '',
    minus: '-',
    ndash: '-',
    mdash: '\u2014',
    times: 'x',
    frac12: '1/2',
    rsquo: "'",
    apos: "'",
  }),
);

/** Other named entities in stat blocks are spacing or ornament, and become a space. */
export function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(#?\w{2,8});/g, (_, name: string) =>
    /^#(?:\d{1,5}|x[\da-f]{1,4})$/i.test(name)
      ? String.fromCharCode(Number(`0${name.slice(1)}`))
      : (ENTITIES.get(name) ?? ' '),
  );
}
