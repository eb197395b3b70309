import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useLayoutEffect, useRef, useTransition } from 'react';
import { useBusyWhile } from '@/components/ui/busy';
import { emit } from '@/lib/web/events';
import { useAddress } from '../menu/use-place';
import { notePageState } from './page-state';
import { changeTabs, persistTabs, scrollsOf, useSavedTabs } from './store';
import { close, tabAt, withTab, type Closing, type Tab } from './tabs';

interface Tabs {
  tabs: Tab[];
  currentKey: string;
  show(tab: Tab): void;
  closeTabs(key: string, closing: Closing): void;
}

const headingShown = (): string | undefined => document.querySelector('main h1')?.textContent ?? undefined;

export function useTabs(userId: string, route: string): Tabs {
  const t = useTranslations('shell.tabs');
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  useBusyWhile(pending);
  const { pathname, search } = useAddress();
  const saved = useSavedTabs(userId);
  const current = tabAt(pathname, search, { route });
  const currentKey = current.key;
  const returningTo = useRef<string>(null);
  // In memory only: what was typed is never written to the browser's storage.
  const pageStates = useRef(new Map<string, () => void>());

  useLayoutEffect(() => {
    let custom = headingShown();
    const tab = tabAt(pathname, search, { route, custom });
    changeTabs(userId, (tabs) => withTab(tabs, tab));
    if (returningTo.current === tab.key) {
      pageStates.current.get(tab.key)?.();
      window.scrollTo(0, scrollsOf(userId)[tab.key] ?? 0);
    }
    pageStates.current.delete(tab.key);
    returningTo.current = null;

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('scroll', () => (scrollsOf(userId)[tab.key] = window.scrollY), { signal, passive: true });
    // Saving a form can change the heading while the address stays.
    const headings = new MutationObserver(() => {
      if (headingShown() === custom) return;
      custom = headingShown();
      const query = new URLSearchParams(search);
      query.delete('selfTitle');
      const renamed = tabAt(pathname, `?${query}`.replace(/\?$/, ''), { route, custom });
      changeTabs(userId, (tabs) => tabs.map((old) => (old.key === tab.key ? renamed : old)));
    });
    headings.observe(document.querySelector('main') ?? document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return () => {
      listening.abort();
      headings.disconnect();
    };
  }, [userId, pathname, search, route]);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const note = ({ target }: Event): void => {
      if ((target as Element).closest('a, [role=option], [role=search]'))
        pageStates.current.set(currentKey, notePageState());
    };
    document.addEventListener('click', note, options);
    // What has been sent is no draft.
    document.addEventListener(
      'submit',
      ({ target }) => (target as Element).closest('main') && pageStates.current.delete(currentKey),
      options,
    );
    window.addEventListener('pagehide', persistTabs, options);
    return () => listening.abort();
  }, [currentKey]);

  function show({ key, address }: Tab): void {
    returningTo.current = key;
    startTransition(() => router.push(address, { scroll: false }));
  }

  const tabs = saved.length > 0 ? saved : [current];

  function closeTabs(key: string, closing: Closing): void {
    const outcome = close(tabs, key, closing);
    if (typeof outcome === 'string') return emit('toast', { severity: 'info', text: t(outcome) });
    changeTabs(userId, () => outcome.kept);
    if (outcome.kept.every((tab) => tab.key !== currentKey)) show(outcome.heir);
  }

  return { tabs, currentKey, show, closeTabs };
}
