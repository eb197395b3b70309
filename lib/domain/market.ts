/** The part of a filter that chooses the market: everything, ICT, or some product lines. */
export interface Market {
  keyCode?: number;
  keyCodes?: number[];
  ict?: boolean;
}

/** As `keyCode`, it stands for 全网标讯. */
export const ALL_LINES = -1;

/** None when no line is chosen. One line wins over several, since a figure's link lays it over its page's filter. */
export function linesIn({ keyCode = ALL_LINES, keyCodes = [] }: Market): number[] {
  return keyCode > 0 ? [keyCode] : keyCodes;
}

/** For a link to a page, which would open on ICT if the link chose no market. */
export function linkedMarket(market: Market): Market {
  return market.ict || linesIn(market).length > 0 ? marketIn(market) : { keyCode: ALL_LINES };
}

export function marketIn<Filter extends Partial<Record<keyof Market, unknown>>>({
  keyCode,
  keyCodes,
  ict,
}: Filter): Pick<Filter, keyof Market> {
  return { keyCode, keyCodes, ict };
}
