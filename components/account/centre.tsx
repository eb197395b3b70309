import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { Profile } from '@/lib/contract/account';
import type { RecentView } from '@/lib/contract/search';
import { toQuery } from '@/lib/domain/route';
import { formatMinute } from '@/lib/domain/time';
import { Avatar } from './avatar';
import { Item, Items } from '@/components/ui/items';

export function ProfileCard({ profile }: { profile: Profile }): ReactNode {
  const t = useTranslations('account');
  const { name, phone, organisation, roles, defaultRegion: region } = profile;
  const regionLink = region && (
    <Link href={`/opportunityCheck${toQuery({ region: region.code })}`}>{t('centre.noticesIn', region)}</Link>
  );
  return (
    <Panel title={name}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: { xs: 2, sm: 3 }, '& dl': { flex: 1, minWidth: 0 } }}>
        <Avatar profile={profile} />
        <FactList
          lines={[
            { label: t('base.phone'), value: phone },
            { label: t('centre.organisation'), value: organisation },
            { label: t('centre.roles'), value: roles.join(' / ') },
            { label: t('base.region'), value: regionLink ?? t('base.wholeCountry') },
          ]}
        />
      </Box>
    </Panel>
  );
}

export function RecentViews({ views }: { views: RecentView[] }): ReactNode {
  const t = useTranslations('account.views');
  const clear = <Form route="DELETE /account/views" submit={t('clear')} button={{ variant: 'text', size: 'small' }} />;
  return (
    <Panel title={t('title')} actions={views.length > 0 && clear}>
      {views.length === 0 ? (
        <Empty title={t('none')} hint={t('noneHint')}>
          <Button href="/opportunityCheck" variant="outlined">
            {t('browse')}
          </Button>
        </Empty>
      ) : (
        <Items>
          {views.map(({ id, title, buyer, viewedAt }) => (
            <Item
              key={id}
              title={<Link href={`/bidsDetails/${id}${toQuery({ selfTitle: title })}`}>{title}</Link>}
              details={[buyer, formatMinute(viewedAt)]}
            />
          ))}
        </Items>
      )}
    </Panel>
  );
}
