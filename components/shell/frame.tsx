'use client';

import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { KinContext } from '@/components/ui/page/heading';
import type { Instant } from '@/lib/domain/time';
import { PAGE_PATHS } from '@/lib/web/pages';
import { ColourWeak } from './display/colour-weak';
import { useDisplay } from './display/provider';
import { Greeting } from './greeting';
import { Tools, type ToolsProps } from './header/tools';
import { useHeaderAway } from './header/use-header-away';
import { BottomBar } from './menu/bottom-bar';
import { Brand } from './menu/brand';
import { Breadcrumbs } from './menu/breadcrumbs';
import { FlyoutMenu, FoldingMenu } from './menu/menus';
import { placeOf } from './menu/place';
import { shown, type Menus } from './menu/tree';
import { useMenuToggle } from './menu/use-menu-toggle';
import { usePlace } from './menu/use-place';
import { TabBar } from './tabs/tab-bar';

interface FrameProps extends Omit<ToolsProps, 'app' | 'apps' | 'titles'> {
  /** `Menus`, as JSON. */
  menus: string;
  savedApp: string | undefined;
  /** The time, when there is somebody to greet. */
  greetAt: Instant | undefined;
  children: ReactNode;
}

const TOGGLE_ID = 'menu-toggle';

function readMenus(json: string): Pick<ToolsProps, 'apps' | 'titles'> {
  const { apps, titleList } = JSON.parse(json) as Menus;
  const titles: ToolsProps['titles'] = {};
  PAGE_PATHS.forEach((path, at) => titleList[at] && (titles[path] = titleList[at]));
  return { apps, titles };
}

/** All that stands round a page. */
export function Frame({ savedApp, greetAt, menus, children, ...tools }: FrameProps): ReactNode {
  const t = useTranslations();
  const { display } = useDisplay();
  const { apps, titles } = useMemo(() => readMenus(menus), [menus]);
  const { app, crumbs, entry, kin } = usePlace(apps, titles, savedApp);
  const toggle = useMenuToggle();
  const isAway = useHeaderAway(display.autoHideHeader);
  const titleAt = (pathname: string): string | undefined =>
    placeOf({ apps, titles, preferredApp: app.code, pathname }).crumbs.at(-1)?.title;
  const isTop = display.layout === 'topmenu';
  const menu = { menu: shown(app.menu), entry };
  return (
    <div
      className="shell"
      data-layout={display.layout}
      data-nav={display.navTheme}
      data-width={display.contentWidth}
      data-fixed-header={display.fixedHeader || display.autoHideHeader || undefined}
      data-fixed-side={display.fixSiderbar || undefined}
    >
      <a href="#main" className="skip unseen no-print">
        {t('shell.skip')}
      </a>
      <input
        ref={toggle}
        type="checkbox"
        id={TOGGLE_ID}
        className="menu-toggle unseen"
        aria-label={t('shell.toggleMenu')}
        autoComplete="off"
      />
      <div className="frame">
        <label htmlFor={TOGGLE_ID} className="backdrop" aria-hidden />
        <div className="side no-print">
          <nav aria-label={t('shell.menu')}>
            <Brand app={app} at="side" />
            <FoldingMenu {...menu} />
            {!isTop && <FlyoutMenu {...menu} />}
          </nav>
        </div>
        <div className="column">
          <header className="header no-print" data-away={isAway || undefined}>
            <label htmlFor={TOGGLE_ID} className="tool menu-button" title={t('shell.toggleMenu')} aria-hidden>
              <Icon name="MenuFold" size={18} />
            </label>
            {isTop ? (
              <>
                <Brand app={app} at="top" />
                <nav className="top-menu" aria-label={t('shell.menu')}>
                  <FlyoutMenu {...menu} />
                </nav>
              </>
            ) : (
              <Breadcrumbs crumbs={crumbs} />
            )}
            {greetAt !== undefined && <Greeting now={greetAt} />}
            <Tools app={app} apps={apps} titles={titles} {...tools} />
          </header>
          {display.multiTab && tools.user && (
            <TabBar userId={tools.user.id} routeTitle={crumbs.at(-1)?.title} titleAt={titleAt} />
          )}
          <div className="content">
            {crumbs.length > 1 && <Breadcrumbs crumbs={crumbs} />}
            <main id="main" tabIndex={-1}>
              <KinContext value={kin}>{children}</KinContext>
            </main>
          </div>
          <footer className="footer no-print">{t('shell.footer', { product: t('common.productName') })}</footer>
        </div>
      </div>
      <BottomBar {...menu} toggleId={TOGGLE_ID} />
      {display.colorWeak && <ColourWeak />}
    </div>
  );
}
