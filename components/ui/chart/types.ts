export interface ChartPoint {
  /** A period, a region, a company. */
  label: string;
  /** Shorter wording for the axis. */
  tick?: string;
  /** One a series, already in the chart's unit. Unknown is null, and is not drawn as 0. */
  values: (number | null)[];
  /** The notices behind the point, or behind each of its values. */
  href?: string | (string | undefined)[];
  /** Where the name leads, such as a company's page. The figure then carries `href`. */
  labelHref?: string;
  /** Said beside the figures: a count, or how many rows had no amount. */
  note?: string;
}

export interface ChartData {
  /** A donut and a ranking draw the first series only. */
  kind: 'bar' | 'stacked' | 'line' | 'donut' | 'ranking';
  /** What the chart shows. The panel around it has the visible heading. */
  label: string;
  /** The names of the series. */
  series: string[];
  points: ChartPoint[];
  /** 万元, 条, % */
  unit: string;
  /** Ten thousand of `unit`, for figures that large. `Chart` sets it for money. */
  largeUnit?: string;
  /** Digits after the point: none unless given. */
  decimals?: number;
}
