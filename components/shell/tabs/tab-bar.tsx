import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { BASE_PATH } from '@/lib/domain/wire';
import { useLazy } from '../use-lazy';
import styles from './tab-bar.pcss';
import type { Tab } from './tabs';
import { useTabs } from './use-tabs';

const MIDDLE_BUTTON = 1;

interface TabBarProps {
  userId: string;
  routeTitle: string | undefined;
  /** What a page is called now. The language or a menu's name may have changed since its tab was opened. */
  titleAt(pathname: string): string | undefined;
}

export function TabBar({ userId, routeTitle, titleAt }: TabBarProps): ReactNode {
  const t = useTranslations();
  const { tabs, currentKey, show, closeTabs } = useTabs(userId, routeTitle ?? t('failurePage.403.title'));
  const [Menu, loadMenu] = useLazy(() => import('./tab-menu'));
  const [menu, setMenu] = useState<{ anchor: Element; key: string } | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const titleOf = ({ key, title, byRoute }: Tab): string =>
    (byRoute && key !== currentKey && titleAt(key.replace(/\|.*/, ''))) || title;

  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (shown) list.current?.scrollTo({ left: shown.offsetLeft - list.current.clientWidth / 2 });
  }, [currentKey, tabs.length]);

  function openMenu(event: MouseEvent | KeyboardEvent, key: string): void {
    event.preventDefault();
    loadMenu();
    setMenu({ anchor: event.currentTarget, key });
  }

  function onClick(event: MouseEvent, tab: Tab): void {
    if (event.ctrlKey || event.metaKey || event.button > MIDDLE_BUTTON) return;
    event.preventDefault();
    if (event.button === MIDDLE_BUTTON || (event.target as Element).closest('.close')) closeTabs(tab.key, 'current');
    else if (tab.key !== currentKey) show(tab);
  }

  function onKeyDown(event: KeyboardEvent, { key }: Tab): void {
    const { previousElementSibling: left, nextElementSibling: right } = event.currentTarget;
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) return openMenu(event, key);
    const neighbours: Record<string, Element | null> = { ArrowLeft: left, ArrowRight: right, Delete: right ?? left };
    (neighbours[event.key] as HTMLElement | null | undefined)?.focus();
    if (event.key === 'Delete') closeTabs(key, 'current');
  }

  return (
    <nav className={clsx(styles.bar, 'no-print')} aria-label={t('shell.tabs.label')}>
      <div ref={list} role="tablist" onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy({ left: deltaY })}>
        {tabs.map((tab) => (
          <a
            key={tab.key}
            role="tab"
            href={BASE_PATH + tab.address}
            title={titleOf(tab)}
            aria-selected={tab.key === currentKey}
            tabIndex={tab.key === currentKey ? 0 : -1}
            onClick={(event) => onClick(event, tab)}
            onAuxClick={(event) => onClick(event, tab)}
            onContextMenu={(event) => openMenu(event, tab.key)}
            onKeyDown={(event) => onKeyDown(event, tab)}
          >
            <span className="title">{titleOf(tab)}</span>
            <span className="close needs-script">
              <Icon name="Close" size={10} />
            </span>
          </a>
        ))}
      </div>
      <button
        type="button"
        className="tool needs-script"
        aria-label={t('shell.tabs.actions')}
        aria-haspopup="menu"
        onClick={(event) => openMenu(event, currentKey)}
      >
        <Icon name="Ellipsis" />
      </button>
      {Menu && menu && (
        <Menu anchor={menu.anchor} onChoose={(closing) => closeTabs(menu.key, closing)} onClose={() => setMenu(null)} />
      )}
    </nav>
  );
}
