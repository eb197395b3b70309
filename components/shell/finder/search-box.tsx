import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { useNavigation } from '@/components/ui/busy';
import { holdEnterWhileComposing, isComposing } from '@/components/ui/form/composition';
import { useSettledText } from '@/components/ui/form/use-settled-text';
import { Icon } from '@/components/ui/icon';
import { BASE_PATH } from '@/lib/domain/wire';
import type { PageTitles } from '../menu/place';
import type { App } from '../menu/tree';
import { useLazy } from '../use-lazy';
import type { Found } from './lookup';
import styles from './search-box.pcss';
import { pagesMatching, SEARCH_PAGE, searchAddress, type SearchScope, type Suggestion } from './suggestion';
import { SuggestionList } from './suggestion-list';

interface SearchBoxProps {
  apps: App[];
  titles: PageTitles;
  scope: SearchScope;
}

/** Finds pages, notices and companies. Without script it is a plain search of the notices. */
export function SearchBox({ apps, titles, scope }: SearchBoxProps): ReactNode {
  const t = useTranslations('shell.search');
  const listId = useId();
  const navigation = useNavigation();
  const input = useShortcut();
  const [text, setText] = useState('');
  const [composing, setComposing] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const [activePath, setActivePath] = useState<string>();
  const words = useSettledText(text, composing);
  const [Lookup, loadLookup] = useLazy(() => import('./lookup'));
  const [found, setFound] = useState<Found>({ suggestions: [], isLoading: true });

  const everything: Suggestion = { group: 'all', title: t('all', { words }), note: '', path: searchAddress(words) };
  const suggestions = !words
    ? []
    : [...(scope.notices ? [everything] : []), ...pagesMatching(words, apps, titles), ...found.suggestions];
  const isOpen = isFocused && words !== '' && text !== '';
  // By path, since a reply that arrives meanwhile moves the lines.
  const active = isOpen ? suggestions.find(({ group, path }) => group + path === activePath) : undefined;

  function open(path: string | undefined): void {
    if (!path || !input.current) return;
    input.current.form?.reset();
    input.current.blur();
    setText('');
    navigation.open(path);
  }

  function submit(): void {
    const typed = input.current?.value.trim() ?? '';
    if (typed)
      open(active?.path ?? (scope.notices ? searchAddress(typed) : pagesMatching(typed, apps, titles)[0]?.path));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return holdEnterWhileComposing(event);
    if (event.key === 'Escape') return input.current?.blur();
    if (!isOpen || !['ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    const at = active ? suggestions.indexOf(active) : -1;
    const next = suggestions.at(event.key === 'ArrowDown' ? (at + 1) % suggestions.length : Math.max(at, 0) - 1);
    setActivePath(next && next.group + next.path);
  }

  return (
    <form
      className={styles.box}
      role="search"
      aria-label={t('label')}
      action={BASE_PATH + SEARCH_PAGE}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Icon name="Search" />
      <input
        ref={input}
        {...{
          name: 'keyword',
          maxLength: 100,
          autoComplete: 'off',
          enterKeyHint: 'search',
          placeholder: t('placeholder'),
        }}
        role="combobox"
        aria-label={t('label')}
        aria-keyshortcuts="Control+K Meta+K"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? listId : undefined}
        aria-activedescendant={active && `${listId}-${suggestions.indexOf(active)}`}
        onChange={({ target }) => {
          if (!Lookup) loadLookup();
          setText(target.value);
          setFocused(true);
          setActivePath(undefined);
        }}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={onKeyDown}
      />
      <kbd className="needs-script">Ctrl K</kbd>
      {isOpen && (
        // A press would take the focus from the box, and close the list before the click.
        <div className={styles.found} onMouseDown={(event) => event.preventDefault()}>
          <SuggestionList id={listId} {...{ suggestions, words, active }} onChoose={({ path }) => open(path)} />
          <div role="status">{found.isLoading ? t('loading') : suggestions.length === 0 && t('nothing')}</div>
        </div>
      )}
      {Lookup && <Lookup keyword={words} scope={scope} onFound={setFound} />}
    </form>
  );
}

function useShortcut(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function focusOnShortcut(event: globalThis.KeyboardEvent): void {
      if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    window.addEventListener('keydown', focusOnShortcut);
    return () => window.removeEventListener('keydown', focusOnShortcut);
  }, []);
  return input;
}
