/** Money is whole fen everywhere inside. Unknown is null, never 0. */
export type Fen = number;

const FEN_PER_YUAN = 100;
const FEN_PER_WAN = 1_000_000;

const twoDecimals = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function toYuan(fen: Fen): number {
  return fen / FEN_PER_YUAN;
}

/** In 万元, to the fen. */
export function inWan(fen: Fen | null): number | null {
  return fen === null ? null : fen / 1_000_000;
}

export function fromYuan(yuan: number): Fen {
  return Math.round(yuan * FEN_PER_YUAN);
}

export function fromWan(wan: number): Fen {
  return Math.round(wan * FEN_PER_WAN);
}

/** `1,281,400.00`, without the unit. */
export function formatYuan(fen: Fen): string {
  return twoDecimals.format(toYuan(fen));
}

/** `128.14`, in 万元, without the unit. A small sum never reads as zero. */
export function formatWan(fen: Fen): string {
  const wan = fen / FEN_PER_WAN;
  return wan > 0 && wan < 0.005 ? '<0.01' : twoDecimals.format(wan);
}

const WAN_PER_YI = 10_000;

/** A sum as people say it: in 万, or in 亿 from 1 亿 up. */
export function scaled(fen: Fen): { sum: string; unit: 'wan' | 'yi' } {
  const isLarge = Math.abs(fen) >= WAN_PER_YI * FEN_PER_WAN;
  return { sum: formatWan(isLarge ? fen / WAN_PER_YI : fen), unit: isLarge ? 'yi' : 'wan' };
}
