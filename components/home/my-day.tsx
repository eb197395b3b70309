import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Columns } from '@/components/ui/columns';
import { Filters } from '@/components/ui/form/filters';
import { Panel } from '@/components/ui/panel';
import type { FitProfile } from '@/lib/contract/search';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';
import { MarketChips } from '@/components/ui/market-chips';
import { marketIn } from '@/lib/domain/market';
import type { Query } from '@/lib/web/addresses';
import { inMarket, marketNameOf } from '@/lib/web/market';
import { dayQueries } from './day-queries';
import { Forecasts } from './forecasts';
import { Notices } from './notices';
import { StalledProjects, TeamProjects } from './team';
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
  /** The page's query, which may choose the whole market. */
  query: Query;
  /** Other features' panels, which stand before the trend. */
  children: ReactNode;
}

export function MyDay({ user, profile, query, children }: MyDayProps): ReactNode {
  const t = useTranslations('search');
  const chosen = inMarket(query);
  const queries = dayQueries(profile, user.now, marketNameOf(chosen));
  return (
    <>
      <Panel>
        <Filters
          path="/opportunityCheck"
          query={{}}
          fields={[{ name: 'keyword', label: t('keyword'), kind: 'search', placeholder: t('keywordHint') }]}
        >
          <MarketChips path="/index" query={chosen} />
        </Filters>
      </Panel>
      {may(user, 'customer:query') && (
        <Columns>
          <Notices name="customerResults" query={queries.customerResults} />
          <Notices name="customers" query={queries.customers} />
        </Columns>
      )}
      {may(user, 'pursuitApproval:edit') && (
        <Box sx={PAIRS}>
          <TeamProjects />
          <StalledProjects />
          <Notices name="unassigned" query={queries.unassigned} />
        </Box>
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
        {may(user, 'company:query') && <Trend market={{ region: profile.regions, ...marketIn(chosen) }} />}
      </Box>
    </>
  );
}
