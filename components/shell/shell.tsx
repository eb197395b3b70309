import { getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { WithMessages } from '@/components/ui/wording/with-messages';
import { APP_COOKIE } from '@/lib/web/browser-cookies';
import { may, PAGE_PATHS, pageAt } from '@/lib/web/pages';
import { getSite } from '@/lib/web/site';
import type { Viewer } from '@/lib/web/viewer';
import { DrawerHandle } from './display/drawer-handle';
import { FailureCatalogue } from './failures/failure-catalogue';
import { Frame } from './frame';
import { menuTree, type App } from './menu/tree';
import { Notifications } from './notifications';

const isProduction = (): boolean => process.env.NODE_ENV === 'production' && process.env.WORKBENCH_STAGE !== 'staging';

/** Gathers what the frame shows. When that fails to load, the page still opens. */
export async function Shell({
  viewer: { user, outage },
  children,
}: {
  viewer: Viewer;
  children: ReactNode;
}): Promise<ReactNode> {
  const [t, jar, site] = await Promise.all([getTranslations(), cookies(), getSite()]);
  const items = site?.menus ?? [];
  const [first = { code: '', name: t('common.productName'), menu: menuTree(items) }, ...others] = (
    user?.apps ?? []
  ).map((app): App => ({ ...app, menu: menuTree(items.filter(({ application }) => application === app.code)) }));
  const search = { notices: may(user, 'notice:query'), companies: may(user, 'company:query') };
  return (
    <WithMessages namespaces={isProduction() ? ['shell'] : ['shell', 'display']}>
      <Frame
        apps={[first, ...others]}
        savedApp={jar.get(APP_COOKIE)?.value}
        titleList={PAGE_PATHS.map(pageAt).map(({ access, title }) => (may(user, access) ? t(title) : ''))}
        user={user && { id: user.id, nickName: user.nickName, headimgUrl: user.headimgUrl }}
        greetAt={user && !user.companyUser.mustChangePassword ? user.now : undefined}
        isOutage={outage !== null}
        officialSite={site?.officialSite ?? null}
        unread={site?.unread ?? undefined}
        search={search}
      >
        {children}
      </Frame>
      <Notifications />
      <FailureCatalogue signedIn={user !== null} />
      {!isProduction() && <DrawerHandle />}
    </WithMessages>
  );
}
