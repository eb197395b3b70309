import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Amount } from '@/components/ui/amount';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { formatWan } from '@/lib/domain/money';
import { pursuitAddress } from '@/lib/domain/pursuits';
import { toQuery } from '@/lib/domain/route';
import { formatDay } from '@/lib/domain/time';
import { send } from '@/lib/web/api';
import { ROWS_SHOWN } from './heads';
import { Section } from './section';

const listed = (filter: object): string => `/keyProjects${toQuery({ stage: 'open', ...filter })}`;

/** For a manager: who follows how much. */
export async function TeamProjects(): Promise<ReactNode> {
  const [t, { data: members }] = await Promise.all([getTranslations(), send('GET /workbenches/pursuit/team')]);
  const title = t('pursuits.team.title');
  if (members?.length === 0) return null;
  if (!members) {
    return (
      <Panel title={title}>
        <Note severity="warning">{t('home.notLoaded')}</Note>
      </Panel>
    );
  }
  const sum = (name: 'total' | 'budget' | 'unknown'): number => members.reduce((all, member) => all + member[name], 0);
  const summary = t('pursuits.team.summary', {
    count: sum('total'),
    sum: formatWan(sum('budget')),
    unknown: sum('unknown'),
  });
  return (
    <Panel title={title} actions={<Link href={listed({})}>{summary}</Link>}>
      <SmallTable
        label={title}
        rows={members.map((member) => ({ ...member, id: member.ownerId }))}
        columns={[
          { key: 'owner', header: t('pursuits.fields.owner'), card: 'title', cell: ({ owner }) => owner },
          {
            ...{ key: 'total', header: t('pursuits.team.total'), align: 'right' },
            cell: ({ ownerId, total }) => <Link href={listed({ ownerId })}>{total}</Link>,
          },
          {
            ...{ key: 'budget', header: t('pursuits.fields.budgetInWan'), align: 'right' },
            cell: ({ budget, total, unknown }) => unknown < total && formatWan(budget),
          },
          {
            ...{ key: 'stalled', header: t('pursuits.team.stalled'), align: 'right' },
            cell: ({ ownerId, stalled }) =>
              stalled > 0 && <Link href={listed({ ownerId, stalled: true })}>{stalled}</Link>,
          },
        ]}
      />
    </Panel>
  );
}

export async function StalledProjects(): Promise<ReactNode> {
  const [t, reply] = await Promise.all([
    getTranslations(),
    send('GET /workbenches/pursuit/page', { stalled: true, pageSize: ROWS_SHOWN }),
  ]);
  return (
    <Section
      title={t('pursuits.team.stalledTitle')}
      href={listed({ stalled: true })}
      reply={reply}
      entryOf={({ id, title, owner, stage, budget, updatedAt }) => ({
        ...{ title, href: pursuitAddress(id) },
        details: [
          owner,
          t(`pursuits.stages.${stage}`),
          budget !== null && <Amount fen={budget} />,
          t('pursuits.team.lastTouched', { day: formatDay(updatedAt) }),
        ],
      })}
    />
  );
}
