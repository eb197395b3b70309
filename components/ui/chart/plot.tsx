import { useLocale } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  Pie,
  PieChart,
  Text,
  Tooltip,
  XAxis,
  YAxis,
  type XAxisTickContentProps,
} from 'recharts';
import { useNavigation } from '../busy';
import styles from './chart.pcss';
import { axisScale, colourAt, hrefOf, withUnit } from './figures';
import { Swatch } from './lines';
import type { ChartData, ChartPoint } from './types';

// The HTML beside the plot serves keyboards and screen readers.
const CANVAS = { responsive: true, accessibilityLayer: false, style: { width: '100%', height: '100%' } };
const AXIS = { tick: { fontSize: 12, fill: '#5c636e' }, tickLine: false };
// Shares can add up to a hair over 100, which would stretch the axis.
const WHOLE = { domain: [0, 100], ticks: [0, 25, 50, 75, 100], allowDataOverflow: true };
const STILL = { isAnimationActive: false };

interface PlotProps {
  data: ChartData;
  open(point: ChartPoint | undefined, series: number): void;
}

function Tip({ data, point }: { data: ChartData; point?: ChartPoint }): ReactNode {
  if (!point) return null;
  const isDonut = data.kind === 'donut';
  return (
    <div className={styles.tip}>
      <b>{point.label}</b>
      {(isDonut ? data.series.slice(0, 1) : data.series).map((name, at) => (
        <div key={at}>
          {!isDonut && <Swatch index={at} />}
          {name} {withUnit(point.values[at], data)}
        </div>
      ))}
      {point.note && <small>{point.note}</small>}
    </div>
  );
}

const tooltipFor = (data: ChartData): ReactNode => (
  <Tooltip
    {...STILL}
    filterNull={false}
    wrapperStyle={{ zIndex: 1 }}
    cursor={{ fill: '#0000000a', stroke: '#e5e7eb' }}
    content={({ payload }) => <Tip data={data} point={payload[0]?.payload as ChartPoint | undefined} />}
  />
);

function Donut({ data, open }: PlotProps): ReactNode {
  const slices = data.points.map((point, at) => ({ ...point, value: point.values[0] ?? 0, fill: colourAt(at) }));
  return (
    <PieChart {...CANVAS}>
      <Pie
        {...STILL}
        data={slices}
        dataKey="value"
        innerRadius="68%"
        outerRadius="100%"
        startAngle={90}
        endAngle={-270}
        rootTabIndex={-1}
        cursor={data.points.some(({ href }) => href) ? 'pointer' : undefined}
        onClick={(_slice, at) => open(data.points[at], 0)}
      />
      {tooltipFor(data)}
    </PieChart>
  );
}

/** Up to this many points, each keeps its label however narrow the plot. */
const MOST_LABELLED = 16;

/** A date takes two lines, the larger unit below and only where it changes. Other labels wrap. */
function EveryTick({ x, y, width, index, ticks }: XAxisTickContentProps & { ticks: string[] }): ReactNode {
  const partsAt = (at: number): string[] => /^(\d{2,4})-(\d\d)$/.exec(ticks[at] ?? '')?.slice(1) ?? [];
  const [larger, smaller] = partsAt(index);
  const look = { ...AXIS.tick, x, textAnchor: 'middle', verticalAnchor: 'start' } as const;
  const room = Number(width) / ticks.length;
  if (room > 56 || !smaller) {
    return (
      <Text
        {...look}
        y={y}
        width={room}
        breakAll={/\p{Script=Han}/u.test(ticks[index] ?? '')}
        maxLines={2}
        style={AXIS.tick}
      >
        {ticks[index]}
      </Text>
    );
  }
  return (
    <g>
      <Text {...look} y={y}>
        {smaller}
      </Text>
      {larger !== partsAt(index - 1)[0] && (
        <Text {...look} y={Number(y) + 14}>
          {larger}
        </Text>
      )}
    </g>
  );
}

function Cartesian({ data, open }: PlotProps): ReactNode {
  const { kind, points, series, decimals } = data;
  const ticks = points.map(({ tick, label }) => tick ?? label);
  // Never shortened: 1.8万 on an axis in 万元 would be misread.
  const plain = new Intl.NumberFormat(useLocale());
  return (
    <ComposedChart
      {...CANVAS}
      data={points}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      cursor={points.some(({ href }) => href) ? 'pointer' : undefined}
      onClick={({ activeIndex }) => activeIndex != null && open(points[Number(activeIndex)], 0)}
    >
      <CartesianGrid vertical={false} stroke="#eceef1" />
      <XAxis
        {...AXIS}
        dataKey={(point: ChartPoint) => points.indexOf(point)}
        tickFormatter={(at: number) => ticks[at] ?? ''}
        {...(points.length <= MOST_LABELLED && {
          interval: 0,
          height: 36,
          tick: (tick) => <EveryTick {...tick} ticks={ticks} />,
        })}
        stroke="#cfd4dc"
        minTickGap={12}
      />
      <YAxis
        {...AXIS}
        width="auto"
        axisLine={false}
        niceTicks="snap125"
        {...(kind === 'stacked' && data.unit === '%' && WHOLE)}
        allowDecimals={Boolean(decimals)}
        tickFormatter={(value: number) => plain.format(value / axisScale(data).by)}
      />
      {tooltipFor(data)}
      {series.map((_name, at) => {
        const shared = { ...STILL, dataKey: ({ values }: ChartPoint) => values[at] };
        return kind === 'line' ? (
          <Line key={at} {...shared} stroke={colourAt(at)} strokeWidth={2} dot={{ r: 2, fill: colourAt(at) }} />
        ) : (
          <Bar
            key={at}
            {...shared}
            fill={colourAt(at)}
            maxBarSize={44}
            stackId={kind === 'stacked' ? 'all' : undefined}
            onClick={(bar, _index, event) => {
              event.stopPropagation();
              open(bar.payload as ChartPoint, at);
            }}
          />
        );
      })}
    </ComposedChart>
  );
}

/** The only file that imports Recharts. */
export function Plot({ data }: { data: ChartData }): ReactNode {
  const navigation = useNavigation();
  const byTouch = useRef(false);
  const tapped = useRef<ChartPoint>(undefined);
  function open(point: ChartPoint | undefined, series: number): void {
    // A finger cannot hover: its first tap shows the figures, and its second follows the link.
    const isFirstTap = byTouch.current && tapped.current !== point;
    tapped.current = point;
    const href = point && hrefOf(point, series);
    if (href && !isFirstTap) navigation.open(href);
  }
  const Drawing = data.kind === 'donut' ? Donut : Cartesian;
  return (
    <div style={{ height: '100%' }} onPointerDown={({ pointerType }) => (byTouch.current = pointerType === 'touch')}>
      <Drawing data={data} open={open} />
    </div>
  );
}
