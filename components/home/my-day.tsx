import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Columns } from '@/components/ui/columns';
import { Filters } from '@/components/ui/form/filters';
import { Panel } from '@/components/ui/panel';
import type { FitProfile } from '@/lib/contract/search';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';
import { dayQueries } from './day-queries';
import { Forecasts } from './forecasts';
import { Notices } from './notices';
import { ToDos } from './to-dos';
import { Trend } from './trend';

const PAIRS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' },
  gap: { xs: 1.5, sm: 2 },
};

interface MyDayProps {
  user: UserInfo;
  profile: FitProfile;
  /** Other features' panels, which stand before the trend. */
  children: ReactNode;
}

export function MyDay({ user, profile, children }: MyDayProps): ReactNode {
  const t = useTranslations('search');
  const queries = dayQueries(profile, user.now);
  return (
    <>
      <Panel>
        <Filters
          path="/opportunityCheck"
          query={{}}
          fields={[{ name: 'keyword', label: t('keyword'), kind: 'search', placeholder: t('keywordHint') }]}
        />
      </Panel>
      {may(user, 'customer:query') && (
        <Columns>
          <Notices name="customerResults" query={queries.customerResults} />
          <Notices name="customers" query={queries.customers} />
        </Columns>
      )}
      <Box sx={PAIRS}>
        <Notices name="fits" query={queries.fits} />
        <Notices name="closing" query={queries.closing} />
        <Notices name="results" query={queries.results} />
        <ToDos />
        <Forecasts name="intentions" query={queries.intentions} />
        <Forecasts name="contracts" query={queries.contracts} />
      </Box>
      {children}
      <Box sx={PAIRS}>
        <Notices name="latest" query={queries.latest} />
        {may(user, 'company:query') && <Trend region={profile.regions} />}
      </Box>
    </>
  );
}
