import { sql } from 'kysely';
import { inRegions, type Condition } from '@/lib/backend/platform/store/conditions';
import { containsLines, isInLines, linesInUse } from '@/lib/backend/records/product-lines/queries';
import type { ProductLineOption } from '@/lib/contract/product-lines';
import { fromWan } from '@/lib/domain/money';
import { regionName } from '@/lib/domain/regions';
import type { FitGround, FitRule } from '../fit';

const ITS_LINES = sql`from "noticeProductLines" as line where line."sortKey" = notices."sortKey"`;
const SURENESS = sql<number>`(select max(sureness) / 100.0 ${ITS_LINES})`;
const IN_DOUBT = 0.75;

/** An amount of this many 万元 gets half of the points for size, and each doubling adds less. */
const MIDDLING = 120;
const SMALL = 10;
const SIZES = { large: [1000, Infinity], sizeable: [100, 1000], modest: [SMALL, 100] } as const;

export const ourProducts: FitRule = async ({ keyCodes }, { db }) => {
  const lines = await linesInUse(db);
  const chosen = lines.filter(({ keyCode }) => keyCodes.includes(keyCode));
  const ours = chosen.length > 0 ? chosen : lines;
  const isOurs = isInLines(chosen.map(({ keyCode }) => keyCode));
  const reasonFor = ({ keyCode, name }: ProductLineOption): FitGround['reasons'][number] => ({
    when: sql`line."keyCode" = ${keyCode}`,
    says: { key: 'fit.reasons.line', values: { name } },
  });
  const otherIct: FitGround['reasons'][number] = {
    when: sql`${isInLines([])} and not ${isOurs}`,
    says: { key: 'fit.reasons.otherLine' },
  };
  const doubt: FitGround['reasons'][number] = {
    when: sql`${SURENESS} < ${sql.lit(IN_DOUBT)}`,
    says: { key: 'fit.reasons.inDoubt' },
  };
  const isNoLead: Condition = sql`not ${isInLines([])} and not ${containsLines([])}`;
  return [
    { points: 34, share: SURENESS, any: isOurs, over: ITS_LINES, reasons: ours.map(reasonFor) },
    { points: 16, share: SURENESS, reasons: chosen.length > 0 ? [otherIct] : [] },
    { points: -6, reasons: [doubt] },
    { points: 4, reasons: [{ when: containsLines([]), says: { key: 'market.containsIct' } }] },
    { points: -20, reasons: [{ when: isNoLead, says: { key: 'market.notIct' } }] },
  ];
};

export const itsSize: FitRule = () => {
  const from = (wan: number): Condition => sql`notices.amount >= ${sql.lit(fromWan(wan))}`;
  const sizes = (Object.keys(SIZES) as (keyof typeof SIZES)[]).map((size): FitGround['reasons'][number] => {
    const [least, most] = SIZES[size];
    const when: Condition = most === Infinity ? from(least) : sql`${from(least)} and not ${from(most)}`;
    return { when, says: { key: `fit.reasons.size.${size}` } };
  });
  const share = sql<number>`(1.0 * notices.amount / (notices.amount + ${sql.lit(fromWan(MIDDLING))}))`;
  return [
    { points: 26, share, any: from(SMALL), reasons: sizes },
    { points: -20, reasons: [{ when: sql`not ${from(SMALL)}`, says: { key: 'fit.reasons.size.small' } }] },
  ];
};

export const ourRegions: FitRule = ({ regions }) => {
  if (regions.length === 0) return [];
  const above = regions.flatMap((code) => [code.slice(0, 2), code.slice(0, 4)]);
  const isElsewhere: Condition = sql`not ${inRegions('notices.region', regions)} and notices.region not in (${sql.join(above)})`;
  return [
    {
      points: 10,
      reasons: regions.map((code) => ({
        when: inRegions('notices.region', [code]),
        says: { key: 'fit.reasons.region', values: { name: regionName(code) } },
      })),
    },
    { points: -20, reasons: [{ when: isElsewhere, says: { key: 'fit.reasons.elsewhere' } }] },
  ];
};
