import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag, type Tone } from '@/components/ui/tag';
import type { RunStatus, SourceRun } from '@/lib/contract/sources';
import { formatMinute } from '@/lib/domain/time';

const TONES: Record<RunStatus, Tone> = { running: 'blue', done: 'green', failed: 'red', stopped: 'grey' };

function runAction({ id, kind, status }: SourceRun, t: Translate): ReactNode {
  const action = status === 'running' ? 'stop' : kind === 'backfill' && status !== 'done' ? 'resume' : null;
  return (
    action && (
      <Form
        route={`POST /collect/runs/{id}/${action}`}
        values={{ id }}
        submit={t(`sources.runs.${action}`)}
        button={{ variant: 'text', size: 'small' }}
      />
    )
  );
}

export function runColumns(t: Translate, mayRun: boolean): Column<SourceRun>[] {
  const columns: Column<SourceRun>[] = [
    {
      key: 'startedAt',
      header: t('sources.runs.startedAt'),
      width: 220,
      card: 'title',
      cell: ({ startedAt, from, to }) => (
        <>
          {formatMinute(startedAt)}
          <small>{from && to ? t('sources.runs.backfill', { from, to }) : t('sources.runs.live')}</small>
        </>
      ),
    },
    {
      key: 'status',
      header: t('sources.state'),
      width: 130,
      card: 'bare',
      cell: ({ status, walks, walksDone }) => (
        <>
          <Tag tone={TONES[status]}>{t(`sources.runs.statuses.${status}`)}</Tag>{' '}
          {status !== 'done' && walks > 1 && <small>{t('sources.runs.walks', { done: walksDone, all: walks })}</small>}
        </>
      ),
    },
    {
      key: 'read',
      header: t('sources.runs.read'),
      width: 130,
      cell: ({ pages, listed }) => t('sources.runs.pagesAndRows', { pages, listed }),
    },
    {
      key: 'added',
      header: t('sources.runs.added'),
      width: 80,
      align: 'right',
      // A run that failed before its first page did not find "0 new".
      cell: ({ id, added, status }) =>
        added > 0 ? <Link href={`/opportunityCheck?batchId=${id}`}>{added}</Link> : status === 'done' && '0',
    },
    {
      key: 'notes',
      header: t('sources.runs.notes'),
      card: 'wide',
      cell: ({ notes }) => notes.map(({ text }) => text).join('；'),
    },
  ];
  const actions = { key: 'actions', header: t('sources.actions'), width: 90, card: 'actions' } as const;
  return mayRun ? [...columns, { ...actions, cell: (run) => runAction(run, t) }] : columns;
}
