import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { WithMessages } from '@/components/ui/wording/with-messages';
import { APP_COOKIE } from '@/lib/web/browser-cookies';
import { may } from '@/lib/web/pages';
import { getSite } from '@/lib/web/site';
import type { Viewer } from '@/lib/web/viewer';
import { DrawerHandle } from './display/drawer-handle';
import { FailureCatalogue } from './failures/failure-catalogue';
import { Frame } from './frame';
import { menusOf } from './menu/menus-of';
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
  const [jar, site, menus] = await Promise.all([cookies(), getSite(), menusOf(user)]);
  const search = { notices: may(user, 'notice:query'), companies: may(user, 'company:query') };
  return (
    <WithMessages namespaces={isProduction() ? ['shell'] : ['shell', 'display']}>
      <Frame
        menus={menus}
        savedApp={jar.get(APP_COOKIE)?.value}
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
