import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { Correction } from '@/lib/contract/corrections';
import { meaningOf } from '@/lib/domain/corrections';
import { formatMinute } from '@/lib/domain/time';
import { factText, slotText } from './fact-text';

export function Corrections({ corrections, mayEdit }: { corrections: Correction[]; mayEdit: boolean }): ReactNode {
  const t = useTranslations();
  if (corrections.length === 0) return null;
  const by = (name: string | null, at: number): string => `${name ?? t('corrections.formerUser')} ${formatMinute(at)}`;

  function change({ previous, value, note, undoneAt, madeOn, ...slot }: Correction): ReactNode {
    const text = [previous, value]
      .map((each) => factText(t, meaningOf(slot), each) || t('notice.unstated'))
      .join(' → ');
    return (
      <>
        {undoneAt === null ? text : <del>{text}</del>}
        {note && <div>{t('corrections.noted', { note })}</div>}
        {madeOn && (
          <div>
            <Link href={`/bidsDetails/${madeOn}#corrections`}>{t('corrections.inherited')}</Link>
          </div>
        )}
      </>
    );
  }

  function undoing({ id, undoneAt, undoneByName }: Correction): ReactNode {
    if (undoneAt !== null) return t('corrections.undoneBy', { who: by(undoneByName, undoneAt) });
    return (
      mayEdit && (
        <div className="no-print">
          <Form
            route="POST /workbenches/correction/undo"
            values={{ id }}
            submit={t('corrections.undo')}
            button={{ variant: 'text', size: 'small' }}
            done={t('corrections.undone')}
          />
        </div>
      )
    );
  }

  return (
    <Panel id="corrections" title={t('corrections.history')}>
      <SmallTable
        label={t('corrections.history')}
        rows={corrections}
        columns={[
          {
            key: 'fact',
            header: t('corrections.fact'),
            card: 'title',
            width: 110,
            cell: (row) => slotText(t, row),
          },
          { key: 'change', header: t('corrections.what'), card: 'wide', cell: change },
          { key: 'by', header: t('corrections.by'), width: 140, cell: (row) => by(row.userName, row.createdAt) },
          { key: 'undo', header: t('corrections.undo'), card: 'bare', width: 140, cell: undoing },
        ]}
      />
    </Panel>
  );
}
