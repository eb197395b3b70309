import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import type { UserInfo } from '@/lib/contract/session';
import { toQuery } from '@/lib/domain/route';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { StageTag } from './stage-tag';
import { PursuitLink, Standing } from './standing';

const SHOWN = 5;

/** The user's own projects in progress, the most urgent first. */
export async function PursuitSummary({ user }: { user: UserInfo }): Promise<ReactNode> {
  if (!may(user, 'pursuit:query')) return null;
  const filter = { ownerId: user.id, stage: 'open' } as const;
  const [t, { data }] = await Promise.all([
    getTranslations('pursuits'),
    send('GET /workbenches/pursuit/page', { ...filter, pageSize: SHOWN }),
  ]);
  if (!data?.totalRows) return null;
  const { rows, totalRows: count } = data;
  const all = <Link href={`/keyProjects${toQuery(filter)}`}>{t('summary.all', { count })}</Link>;
  return (
    <Panel title={t('summary.title')} actions={all}>
      <SmallTable
        label={t('summary.title')}
        rows={rows}
        columns={[
          {
            key: 'title',
            header: t('fields.title'),
            card: 'title',
            cell: (row) => <PursuitLink pursuit={row} />,
          },
          { key: 'stage', header: t('fields.stage'), card: 'bare', cell: (row) => <StageTag pursuit={row} /> },
          {
            key: 'due',
            header: t('fields.left'),
            card: 'bare',
            cell: (row) =>
              row.projectState && (
                <Row>
                  <Standing pursuit={row} />
                </Row>
              ),
          },
        ]}
      />
    </Panel>
  );
}
