import type { ReactNode } from 'react';
import type { FitProfile } from '@/lib/contract/search';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';
import { MarketChips } from '@/components/ui/market-chips';
import { marketIn } from '@/lib/domain/market';
import type { Query } from '@/lib/web/addresses';
import { inMarket, marketNameOf } from '@/lib/web/market';
import { dayQueries } from './day-queries';
import { Forecasts } from './forecasts';
import { Headline } from './headline';
import styles from './home.pcss';
import { Notices } from './notices';
import { StalledProjects, TeamProjects } from './team';
import { ToDos } from './to-dos';
import { Trend } from './trend';

interface MyDayProps {
  user: UserInfo;
  profile: FitProfile;
  /** The page's query, which may choose the whole market. */
  query: Query;
  /** Other features' panels, which stand after the to-dos. */
  children: ReactNode;
}

export function MyDay({ user, profile, query, children }: MyDayProps): ReactNode {
  const [hasCustomers, leadsTeam] = [may(user, 'customer:query'), may(user, 'pursuitApproval:edit')];
  const chosen = inMarket(query);
  const queries = dayQueries(profile, user.now, marketNameOf(chosen));
  return (
    <>
      <Headline queries={queries} actions={<MarketChips path="/index" query={chosen} />} />
      <div className={styles.day}>
        <div>
          <ToDos query={queries.todos} />
          {children}
          <Notices name="closing" query={queries.closing} />
          {hasCustomers && <Notices name="customerResults" query={queries.customerResults} />}
          {hasCustomers && <Notices name="customers" query={queries.customers} />}
          <Notices name="fits" query={queries.fits} />
          {leadsTeam && <Notices name="unassigned" query={queries.unassigned} />}
          <Notices name="latest" query={queries.latest} />
        </div>
        <div>
          {leadsTeam && <TeamProjects />}
          {leadsTeam && <StalledProjects />}
          <Notices name="results" query={queries.results} />
          <Forecasts name="intentions" query={queries.intentions} />
          <Forecasts name="contracts" query={queries.contracts} />
          {may(user, 'company:query') && <Trend market={{ region: profile.regions, ...marketIn(chosen) }} />}
        </div>
      </div>
    </>
  );
}
