import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { SmallTable } from '@/components/ui/small-table';
import { Tag } from '@/components/ui/tag';
import type { Coverage } from '@/lib/contract/coverage';

/** For the country and each region: the sources that are on, how far back they reach, and those still on offer. */
export function ServingTable({ coverage, mayOpen }: { coverage: Coverage; mayOpen: boolean }): ReactNode {
  const t = useTranslations('coverage.serving');
  const { national, regions } = coverage;
  const rows = [{ name: t('country'), own: national }, ...regions.filter(({ code }) => code !== null)];
  const lines = (sources: Coverage['national']): ReactNode =>
    sources.length > 0 &&
    sources.map(({ id, name, since }) => (
      <p key={id} style={{ margin: 0 }}>
        {mayOpen ? <Link href={`/sources/${encodeURIComponent(id)}`}>{name}</Link> : name}{' '}
        {since && <small>{t('since', { day: since })}</small>}
      </p>
    ));
  const none = (
    <Tag tone={national.length > 0 ? 'orange' : 'grey'}>{t(national.length > 0 ? 'nationalOnly' : 'none')}</Tag>
  );
  return (
    <SmallTable
      label={t('title')}
      rows={rows}
      columns={[
        { key: 'name', header: t('region'), width: 120, card: 'title', cell: ({ name }) => name },
        {
          key: 'on',
          header: t('on'),
          card: 'wide',
          cell: ({ own }) => lines(own.filter(({ enabled }) => enabled)) || none,
        },
        { key: 'off', header: t('off'), cell: ({ own }) => lines(own.filter(({ enabled }) => !enabled)) },
      ]}
    />
  );
}
