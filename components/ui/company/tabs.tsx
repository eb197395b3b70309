import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CompanyDetail } from '@/lib/contract/companies';
import { companyAddress, namedAddress, portraitAddress } from '@/lib/domain/company-addresses';
import { Link } from '../link';
import { TabStrip } from '../tab-strip';
import { cooperationAddress, graphAddress } from '../ties';

type Tab = 'record' | 'buyer' | 'visit' | 'winner' | 'graph' | 'cooperation';

/** The ways between one company's pages. A portrait is offered only for a role that it, or a branch, may have. */
export function CompanyTabs({ company, current }: { company: CompanyDetail; current: Tab }): ReactNode {
  const t = useTranslations('portraits.tabs');
  const roles = company.roles.map(({ role }) => role);
  const isParent = company.branches.length > 0;
  const query = isParent && roles.length === 0 ? { branches: true } : {};
  const supplies = roles.some((role) => role !== 'buyer' && role !== 'agency');
  const tabs: [Tab, string, boolean][] = [
    ['record', companyAddress(company), true],
    ['buyer', portraitAddress('buyer', company, query), isParent || roles.includes('buyer')],
    ['visit', namedAddress('/visitBrief', company), roles.includes('buyer')],
    ['winner', portraitAddress('winner', company, query), isParent || supplies],
    ['graph', graphAddress(company, query), true],
    ['cooperation', cooperationAddress({ companyId: company.id }, query), true],
  ];
  return (
    <TabStrip aria-label={t('label')} className="no-print">
      {tabs.map(
        ([tab, href, isOffered]) =>
          (isOffered || tab === current) && (
            <Link key={tab} href={href} aria-current={tab === current ? 'page' : undefined}>
              {t(tab)}
            </Link>
          ),
      )}
    </TabStrip>
  );
}
