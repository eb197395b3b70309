import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import { Failure } from '@/lib/backend/platform/core/failure';
import { idFrom } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { DecisionCard } from '@/lib/contract/decision';
import type { ChecklistRow } from '@/lib/contract/pursuits';
import { formatYuan } from '@/lib/domain/money';

/** All that the bid team must see to, with nothing yet ticked or assigned. */
export function checklistOf({ dates, bond, checks, voids, scoring }: DecisionCard, t: Translate): ChecklistRow[] {
  const open = { verdict: null, note: null, assignee: null, doneBy: null, done: false, mayTick: false };
  const rows = (group: ChecklistRow['group'], parts: Pick<ChecklistRow, 'key' | 'text' | 'link'>[]): ChecklistRow[] =>
    parts.map((part) => ({ ...open, ...part, group }));
  const payment = bond
    ? [{ key: 'bond', text: t('decision.checklist.bond', { sum: formatYuan(bond) }), link: null }]
    : [];
  const scored = scoring.map(({ name, points, table, link }, at) => ({
    key: idFrom(
      'scored',
      String(table),
      name,
      String(scoring.slice(0, at).filter((item) => item.name === name).length),
    ),
    text: t('decision.checklist.scored', { name, points }),
    link,
  }));
  return [
    ...rows('conditions', checks),
    ...rows('dates', [
      ...dates.map(({ name, time, link }) => ({ key: name, text: `${t(`notice.fields.${name}`)} ${time}`, link })),
      ...payment,
    ]),
    ...rows('scoring', scored),
    ...rows('voids', voids),
  ];
}

export function requireCard(card: DecisionCard | null): DecisionCard {
  if (!card) throw new Failure('notFound', { key: 'decision.noCall' });
  return card;
}

export function checklistSheet(title: string, rows: ChecklistRow[], t: Translate): Response {
  const header = (name: 'group' | 'text' | 'verdict' | 'note' | 'assignee' | 'done'): string =>
    t(`decision.checklist.columns.${name}`);
  // The caveat goes with the file, which is read away from the page.
  const caveat = { text: `${title}\n${t('decision.checklist.caveat')}` };
  return sheetDownload<Partial<ChecklistRow>>({
    name: t('decision.checklist.title'),
    rows: [caveat, ...rows],
    columns: [
      { header: header('group'), width: 14, value: ({ group }) => group && t(`decision.checklist.groups.${group}`) },
      { header: header('text'), width: 90, value: ({ text }) => text },
      { header: header('verdict'), width: 10, value: ({ verdict }) => verdict && t(`decision.verdicts.${verdict}`) },
      { header: header('note'), width: 40, value: ({ note }) => note },
      { header: header('assignee'), width: 12, value: ({ assignee }) => assignee },
      { header: header('done'), width: 10, value: ({ done }) => (done ? t('exports.yes') : null) },
    ],
  });
}
