/** A table of figures. On a phone each row wraps, so that no column is off the screen. */
import { Fragment, type VNode } from 'preact';
import type { PageTable } from '../../worker/figures.js';
import { Disclosure, Swatch } from '../widgets.js';

/** The number of figures that fit in one line of a phone. */
const PHONE_COLUMN_COUNT = 4;

/** A figure, with its interval in smaller type. */
export function FigureText({ text }: { text: string }): VNode {
  const [, figure, interval] = /^([^±(]*)(.*)$/s.exec(text)!;
  return (
    <>
      {figure}
      {interval && <small>{interval}</small>}
    </>
  );
}

/** A stacked row has its name on a line of its own, and no header for it. Two figures fit beside their name. */
function getLayoutClass({ header, bars }: PageTable): string {
  const columnCount = header.length - 1;
  if (bars) return 'bars';
  return columnCount > PHONE_COLUMN_COUNT ? 'stacked wide' : columnCount > 2 ? 'stacked' : '';
}

export function TableView({ table, colours }: { table: PageTable; colours?: Map<string, string> }): VNode {
  const { title, header, lines, bars, isCollapsed } = table;
  const columnCount = header.length - 1;
  const titleView = title && <h2>{title}</h2>;
  const body = (
    <table style={{ '--columns': Math.min(columnCount, PHONE_COLUMN_COUNT) }}>
      <thead>
        <tr>
          {header.map((text, column) => (
            <th key={column} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ heading, isChange, cells: [name = '', ...figures] }, row) => (
          <Fragment key={row}>
            {heading && (
              <tr class="case">
                <th colSpan={header.length}>{heading}</th>
              </tr>
            )}
            <tr class={isChange ? 'change' : undefined} style={bars && { '--bar': bars[row] }}>
              <th scope="row">
                {colours?.has(name) && <Swatch colour={colours.get(name)} />}
                {name}
              </th>
              {figures.map((text, column) => (
                <td key={column} data-label={header[column + 1]}>
                  <FigureText text={text} />
                </td>
              ))}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
  return (
    <section class={`table ${getLayoutClass(table)}`}>
      {isCollapsed ? <Disclosure summary={titleView}>{body}</Disclosure> : [titleView, body]}
    </section>
  );
}
