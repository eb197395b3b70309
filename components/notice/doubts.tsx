import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Row } from '@/components/ui/row';
import type { NoticeDetail } from '@/lib/contract/notices';
import type { ProjectDoubt, ProjectView } from '@/lib/contract/projects';
import { CORRECTABLE_CELLS, meaningOf, type CorrectableTable } from '@/lib/domain/corrections';
import { formatWan } from '@/lib/domain/money';
import { addressOf } from './correct-fact';
import { factText, slotText } from './fact-text';

type Statement = ProjectDoubt['stated'];

/** Corrections that a surer notice of the project contradicts. Either value can be made that of both. */
export function Doubts({ project, mayEdit }: { project: ProjectView; mayEdit: boolean }): ReactNode {
  const t = useTranslations();
  const textOf = (statement: Statement): string => factText(t, meaningOf(statement), statement.value);
  const adopt = (from: Statement, into: Statement): ReactNode => (
    <Form
      route="POST /workbenches/correction/add"
      values={{ ...addressOf(into.noticeId, into), value: textOf(from) }}
      submit={t('corrections.doubt.adopt', { value: textOf(from) })}
      button={{ variant: 'outlined', size: 'small' }}
      done={t('corrections.saved')}
    />
  );
  return project.doubts.map(({ corrected, stated }, at) => {
    const step = project.timeline.find(({ id, copies }) =>
      [{ id }, ...copies].some((each) => each.id === stated.noticeId),
    );
    return (
      <Note key={at} severity="warning">
        <p>
          {t.rich('corrections.doubt.text', {
            fact: slotText(t, corrected),
            corrected: textOf(corrected),
            stated: textOf(stated),
            day: step?.publishedAt.slice(0, 10) ?? '',
            kind: step?.type ? t(`noticeTypes.${step.type}`) : '',
            link: (words) => <Link href={`/bidsDetails/${stated.noticeId}`}>{words}</Link>,
          })}
        </p>
        {mayEdit && (
          <Row>
            {adopt(corrected, stated)}
            {adopt(stated, corrected)}
          </Row>
        )}
      </Note>
    );
  });
}

/** A corrected total that its rows do not add up to. */
export function Mismatches({ notice, table }: { notice: NoticeDetail; table: CorrectableTable }): ReactNode {
  const t = useTranslations();
  const rows: Partial<Record<'amount' | 'budget', number | null>>[] = notice[table];
  return (['amount', 'budget'] as const).map((field) => {
    const fact = CORRECTABLE_CELLS.lots[field];
    const [total, sum] = [notice[fact], rows.reduce((soFar, row) => soFar + (row[field] ?? NaN), 0)];
    const isCorrected = notice.corrections.some((each) => each.fact === fact && each.undoneAt === null);
    if (!isCorrected || total === null || Number.isNaN(sum) || sum === total) return null;
    const counted = field === 'budget' ? 'rows' : sum > total ? 'shared' : 'rest';
    const values = { counted, fact: t(`notice.fields.${fact}`), total: formatWan(total), sum: formatWan(sum) };
    return (
      <Note key={field} severity="warning">
        {t('corrections.doubt.rows', values)}
      </Note>
    );
  });
}
