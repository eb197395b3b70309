import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { useNavigation } from '@/components/ui/busy';
import { Icon } from '@/components/ui/icon';
import { isSessionFailure } from '@/lib/domain/failures';
import { BASE_PATH, REQUEST_TIMEOUT } from '@/lib/domain/wire';
import { HOME } from '@/lib/web/addresses';
import { APP_PARAMETER } from '@/lib/web/browser-cookies';
import { sendFromBrowser } from '@/lib/web/client';
import { emit } from '@/lib/web/events';
import { firstPage, menuTree, type App, type MenuNode } from '../menu/tree';

function entrance(code: string, menu: MenuNode[]): string {
  const path = firstPage(menu);
  return `${path}${path.includes('?') ? '&' : '?'}${APP_PARAMETER}=${encodeURIComponent(code)}`;
}

export function AppLinks({ apps, app }: { apps: App[]; app: App }): ReactNode {
  const t = useTranslations('shell.apps');
  const navigation = useNavigation();
  async function switchTo(event: MouseEvent, application: string): Promise<void> {
    event.preventDefault();
    emit('toast', { severity: 'info', text: t('switching'), shownFor: REQUEST_TIMEOUT });
    const reply = await sendFromBrowser('POST /sysMenu/change', { application }, { quiet: true });
    emit('toast', reply.success || isSessionFailure(reply.code) ? null : { severity: 'error', text: t('failed') });
    if (!reply.success) return;
    navigation.open(entrance(application, menuTree(reply.data)));
    // The frame outlives a change of page, and its menus may be out of date.
    navigation.refresh();
  }
  return apps.map(({ code, name, menu }) => (
    <a
      key={code}
      href={BASE_PATH + entrance(code, menu)}
      aria-current={code === app.code || undefined}
      onClick={(event) => switchTo(event, code)}
    >
      <Icon name={code === app.code ? 'Check' : 'Appstore'} />
      {name}
    </a>
  ));
}

export function OfficialSiteLink({ address }: { address: string | null }): ReactNode {
  const t = useTranslations('shell.apps');
  const href = address ?? BASE_PATH + HOME;
  function replace(event: MouseEvent): void {
    event.preventDefault();
    location.replace(href);
  }
  return (
    <a href={href} onClick={replace}>
      <Icon name="Global" />
      {t('officialSite')}
    </a>
  );
}
