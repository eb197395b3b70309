import type { Translate } from '@/lib/backend/platform/core/wording';
import type { PursuitRow } from '@/lib/backend/sales/pursuits/rows';
import type { Block } from '@/lib/contract/report-document';
import { pursuitAddress } from '@/lib/domain/pursuits';
import { DASH, table, wanText } from './figures';

export function pursuitTable(t: Translate, rows: PursuitRow[], withDeadline = false): Block[] {
  const stageOf = ({ stage, reason }: PursuitRow): string =>
    [t(`pursuits.stages.${stage}`), reason && t(`pursuits.reasons.${reason}`)].filter(Boolean).join(' · ');
  return table(
    t('pursuits.title'),
    [
      [t('pursuits.fields.title'), 'name'],
      [t('pursuits.fields.owner'), 'short'],
      [t('pursuits.fields.stage'), 'short'],
      withDeadline ? [t('pursuits.fields.bidDeadline'), 'short'] : [t('pursuits.fields.budgetInWan'), 'figure'],
    ],
    rows.map((row) => [
      { text: row.title, href: pursuitAddress(row.id) },
      { text: row.owner },
      { text: stageOf(row) },
      { text: withDeadline ? (row.bidDeadline ?? DASH) : wanText(row.budget) },
    ]),
  );
}
