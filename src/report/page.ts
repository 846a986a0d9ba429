/** `report.html`: one file with no scripts and nothing to fetch, so that it can be mailed or posted as it is. */

import { formatList, formatQuantity, sanitizeText } from '../input/text.js';
import { getSweptPaths } from '../study/statistics/pair-results.js';
import type { Study } from '../study/statistics/results.js';
import type { RuleUsed, SheetUsed, StatUsed } from '../study/statistics/rules-used.js';
import { formatAnswer } from './answer.js';
import { getRuleColour } from './colours.js';
import { buildComparison } from './comparison.js';
import { applyDisplayNames } from './display-names.js';
import { listFindings } from './findings.js';
import { formatOptions, listLegendEntries, listNotes, listRunFacts } from './notes.js';
import { PAGE_STYLE } from './page-style.js';
import { listReplayCommands } from './replay-commands.js';
import { formatCaseHeading, type Table, type TableLine } from './table.js';

const MAX_ROW_COUNT = 40;
const MAX_SHEET_COUNT = 16;
/** The columns of figures that fit beside the rule's name at 375 pixels. */
const MAX_PHONE_COLUMN_COUNT = 4;

function escapeHtml(text: string): string {
  return sanitizeText(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element that holds plain text. */
function renderElement(tag: string, text: string, attributes = ''): string {
  return `<${tag}${attributes && ` ${attributes}`}>${escapeHtml(text)}</${tag}>`;
}

function renderList(lines: string[], attributes = ''): string {
  if (lines.length === 0) return '';
  return `<ul${attributes && ` ${attributes}`}>${lines.map((line) => renderElement('li', line)).join('\n')}</ul>`;
}

function renderColourKey(study: Study, rule: string): string {
  return `<span class="key" style="background:${getRuleColour(study, rule)}"></span>`;
}

/** Lets a name such as `sword_and_shield` wrap between its words. */
function renderName(name: string): string {
  return escapeHtml(name).replace(/[_+]/g, '$&<wbr>');
}

function renderLine(label: string, { isChange, cells }: TableLine): string {
  const figures = cells.map((cell) => `<td>${escapeHtml(cell).replace(/[±(].*/, '<small>$&</small>')}</td>`);
  return `<tr${isChange ? ' class="change"' : ''}><th scope="row">${label}</th>${figures.join('')}</tr>`;
}

/** Columns for both the case and the rule do not fit a phone. A case is a heading row, or replaces the only rule. */
function renderTable(study: Study, table: Table): string {
  const { title, caseHead, head, lines } = table;
  const isCaseLabelled = caseHead !== '' && study.rules.length === 1;
  const header = [isCaseLabelled ? caseHead : 'Rule', ...head].map(
    (text) => `<th scope="col">${renderName(text)}</th>`,
  );
  const rows = lines.map((line, index) => {
    if (line.isChange) return renderLine(renderName(line.name), line);
    if (isCaseLabelled) return renderLine(renderName(line.case), line);
    const row = renderLine(renderColourKey(study, line.name) + renderName(line.name), line);
    if (line.case === '' || line.case === lines[index - 1]?.case) return row;
    const heading = renderElement('th', formatCaseHeading(table, line), `colspan="${header.length}"`);
    return `<tr class="case">${heading}</tr>${row}`;
  });
  const cue =
    head.length > MAX_PHONE_COLUMN_COUNT ? '<p class="narrow legend">Scroll sideways for more columns →</p>' : '';
  return `${renderElement('h3', title)}${cue}
<div class="scroll"><table>
<thead><tr>${header.join('')}</tr></thead>
<tbody>${rows.join('\n')}</tbody>
</table></div>`;
}

function renderStats(stats: StatUsed[]): string {
  const renderStat = ({ name, value, origin }: StatUsed): string =>
    `${escapeHtml(name)}&nbsp;${renderElement(origin === 'stated' ? 'b' : 'i', value)}`;
  return stats.map(renderStat).join(', ');
}

function renderSheet({ creature, estimate, not_modelled, stats, attacks }: SheetUsed): string {
  const attackLines = attacks.map((attack) => `<li>${escapeHtml(attack.name)}: ${renderStats(attack.stats)}</li>`);
  return `<section>${renderElement('h4', estimate ? `${creature} (estimate)` : creature)}
<p>${renderStats(stats)}</p><ul>${attackLines.join('')}</ul>
${not_modelled.length > 0 ? renderElement('p', `Not modelled: ${formatList(not_modelled)}.`) : ''}</section>`;
}

function renderRule(study: Study, { name, doc, options, sheets }: RuleUsed): string {
  return `<h3>${renderColourKey(study, name)}${escapeHtml(name)}</h3>
${renderElement('p', doc)}
${options.length > 0 ? renderElement('p', `Options: ${formatOptions(options)}.`) : ''}
<div class="sheets">${sheets.slice(0, MAX_SHEET_COUNT).map(renderSheet).join('\n')}</div>
${sheets.length > MAX_SHEET_COUNT ? renderElement('p', `The file sheets.csv has all ${formatQuantity(sheets.length, 'sheet')}.`) : ''}`;
}

function renderRunFacts(study: Study): string {
  const facts = listRunFacts(study).map(([name, value]) => renderElement('dt', name) + renderElement('dd', value));
  if (study.command) facts.push(`<dt>Command</dt><dd>${renderElement('code', study.command)}</dd>`);
  return `<dl>${facts.join('\n')}</dl>`;
}

/** A block for each line, so that one which wraps on a phone keeps its indentation. */
function renderFight(fight: string): string {
  const lines = fight.split('\n').map((line) => {
    const depth = line.length - line.trimStart().length;
    return renderElement('p', line.trim(), depth > 0 ? `class="event" style="margin-left:${depth / 2}em"` : '');
  });
  return `<h2>A sample fight</h2>
<p class="legend">This shows the rule at work. It may not be a typical fight.</p>
<div class="fight">${lines.join('\n')}</div>`;
}

function renderReplayCommands(study: Study): string {
  const items = listReplayCommands(study).map(
    ({ description, command }) => `<li>${escapeHtml(description)}:<br>${renderElement('code', command)}</li>`,
  );
  return items.length > 0 ? `<h2>Extreme fights</h2>\n<ul>${items.join('\n')}</ul>` : '';
}

function renderFigure(svg: string, phoneSvg: string | null | undefined): string {
  return phoneSvg
    ? `<figure class="wide">${svg}</figure><figure class="narrow">${phoneSvg}</figure>`
    : `<figure>${svg}</figure>`;
}

/** `svgs` are the charts as Vega drew them, with their text already escaped. `phoneSvgs` replace them on a small screen. */
export function renderHtmlReport(plainStudy: Study, svgs: string[], phoneSvgs: (string | null)[] = []): string {
  const study = applyDisplayNames(plainStudy);
  const comparison = buildComparison(study, MAX_ROW_COUNT);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${renderElement('title', study.title)}
<style>${PAGE_STYLE}</style>
</head>
<body>
${renderElement('h1', study.title)}
${renderElement('p', formatAnswer(study), 'class="answer"')}
${renderList(listFindings(study), 'class="findings"')}
<h2>Charts</h2>
${svgs.map((svg, index) => renderFigure(svg, phoneSvgs[index])).join('\n')}
<h2>The figures</h2>
${comparison.tables.map((table) => renderTable(study, table)).join('\n')}
${renderList([...(comparison.omitted ? [comparison.omitted] : []), ...listLegendEntries(study, comparison)], 'class="legend"')}
${study.sample_fight ? renderFight(study.sample_fight) : ''}
${renderReplayCommands(study)}
<h2>Assumptions</h2>
${renderRunFacts(study)}
${renderList(listNotes(study))}
<p>These are the numbers that each rule used${getSweptPaths(study).length > 0 ? ' in the first case of the sweep' : ''}.
<b>Bold</b> ones were stated on the sheet, and the rule worked out those in <i>italics</i>.</p>
${study.rules.map((rule) => renderRule(study, rule)).join('\n')}
</body>
</html>
`;
}
