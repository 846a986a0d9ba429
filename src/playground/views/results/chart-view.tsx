/** The report's charts, with a tooltip on each mark. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { downloadFile, renderPng } from '../../download.js';
import type { Drawing } from '../../worker/drawings.js';
import { Button } from '../widgets.js';

/** A finger covers a thin line or a small point, so the nearest mark within this distance is taken. */
const HIT_RADIUS_PIXELS = 20;

function findTooltip(root: ShadowRoot, { clientX: x, clientY: y }: PointerEvent): string | undefined {
  const distances = [...root.querySelectorAll('[data-tooltip]')].map((mark) => {
    const { left, right, top, bottom, width, height } = mark.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    return { mark, distance, area: width * height };
  });
  const [nearest] = distances
    .filter(({ distance }) => distance <= HIT_RADIUS_PIXELS)
    .sort((a, b) => a.distance - b.distance || a.area - b.area);
  return nearest?.mark.getAttribute('data-tooltip') ?? undefined;
}

/** Each chart has a shadow root, because the ids inside different charts are the same. */
function mountSvg(host: HTMLElement, svg: string): void {
  const chart = new DOMParser().parseFromString(svg.toWellFormed(), 'image/svg+xml').documentElement;
  // The browser's own tooltip is slow, and never appears on a touch screen.
  for (const title of chart.querySelectorAll('path > title')) {
    title.parentElement!.setAttribute('data-tooltip', title.textContent);
    title.remove();
  }
  chart.setAttribute('style', 'display: block; max-width: 100%; height: auto; margin: auto');
  (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).replaceChildren(chart);
}

export function ChartView(props: { drawing: Drawing; isCurrent: boolean; isStale?: boolean }): VNode {
  const { name, title, svg, phoneSvg } = props.drawing;
  const host = useRef<HTMLDivElement>(null);
  const [tooltip, setTooltip] = useState<{ text: string; fraction: number; top: number }>();
  useLayoutEffect(() => {
    mountSvg(host.current!, phoneSvg ?? svg);
    setTooltip(undefined);
  }, [svg, phoneSvg]);
  const showTooltip = (event: PointerEvent): void => {
    const text = findTooltip(host.current!.shadowRoot!, event);
    const { left, top, width } = host.current!.getBoundingClientRect();
    setTooltip(text ? { text, fraction: (event.clientX - left) / width, top: event.clientY - top } : undefined);
  };
  const renderers = { SVG: async () => svg, PNG: () => renderPng(svg) };
  return (
    <figure class={props.isStale ? 'stale' : undefined}>
      <div
        ref={host}
        role="img"
        aria-label={`Chart: ${title}`}
        onPointerMove={showTooltip}
        onPointerDown={showTooltip}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setTooltip(undefined)}
      />
      {tooltip && (
        <p role="tooltip" style={{ top: `${tooltip.top}px`, '--fraction': tooltip.fraction }}>
          {tooltip.text}
        </p>
      )}
      <figcaption>
        {Object.entries(renderers).map(([format, render]) => (
          <Button
            key={format}
            kind="quiet"
            disabled={!props.isCurrent}
            label={`Download ${name} as ${format}`}
            onClick={async () => downloadFile(`${name}.${format.toLowerCase()}`, await render())}
          >
            ↓ {format}
          </Button>
        ))}
      </figcaption>
    </figure>
  );
}
