import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Narrow } from '@/components/ui/narrow';
import { Page } from '@/components/ui/page/page';
import { TabStrip } from '@/components/ui/tab-strip';
import { PAGE_PATHS, pageAt } from '@/lib/web/pages';

const FOLDER = '/account/settings/';

/** Has a tab for each page under `/account/settings`. */
export function SettingsFrame({ current, children }: { current: string; children: ReactNode }): ReactNode {
  const t = useTranslations();
  const tabs = (
    <TabStrip aria-label={t('account.settings')}>
      {PAGE_PATHS.filter((path) => path.startsWith(FOLDER)).map((path) => (
        <Link key={path} href={path} aria-current={path === FOLDER + current ? 'page' : undefined}>
          {t(pageAt(path).title)}
        </Link>
      ))}
    </TabStrip>
  );
  return (
    <Page title={t('account.settings')} extra={tabs}>
      <Narrow>{children}</Narrow>
    </Page>
  );
}
