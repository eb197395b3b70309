import { styled } from '@mui/material/styles';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { PHONE } from '../screens';
import { SUGGESTION_SOURCES, type SuggestionSource } from './suggestion-sources';

const TYPING_PAUSE = 300;

const List = styled('ul')(({ theme: { palette, shadows, zIndex } }) => ({
  position: 'absolute',
  zIndex: zIndex.drawer,
  minWidth: '100%',
  margin: '2px 0 0',
  padding: 4,
  listStyle: 'none',
  borderRadius: 8,
  background: palette.background.paper,
  boxShadow: shadows[4],
  '& li': { padding: '6px 10px', borderRadius: 4, cursor: 'pointer', [PHONE]: { paddingBlock: 10 } },
  '& li:hover, & li[aria-selected=true]': { background: palette.action.hover },
}));

/** Makes a text box that already works into a combobox. A reply to earlier typing is never shown. */
export function Suggestions({ inputId, source }: { inputId: string; source: SuggestionSource }): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(-1);
  const { data: items = [] } = useSWR(typed ? [source, typed] : null, () => SUGGESTION_SOURCES[source](typed));

  function choose(item: string): void {
    const input = document.getElementById(inputId) as HTMLInputElement;
    input.value = item;
    setTyped('');
    if (input.type === 'search') input.form?.requestSubmit();
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.keyCode === 229 || items.length === 0) return;
    const [step, item] = [{ ArrowDown: 1, ArrowUp: items.length - 1 }[event.key], items[active]];
    if (step !== undefined) setActive(active < 0 && step > 1 ? step : (active + step) % items.length);
    else if (event.key === 'Enter' && item) choose(item);
    else if (event.key === 'Escape') setTyped('');
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const input = document.getElementById(inputId) as HTMLInputElement;
    const listening = new AbortController();
    let pause: number | undefined;
    function show(text: string, delay = 0): void {
      window.clearTimeout(pause);
      setActive(-1);
      pause = window.setTimeout(() => setTyped(text.trim()), delay);
    }
    const onTyped = (event: Event): void => void ((event as InputEvent).isComposing || show(input.value, TYPING_PAUSE));
    for (const name of ['input', 'compositionend']) input.addEventListener(name, onTyped, listening);
    input.addEventListener('keydown', (event) => onKey(event), listening);
    input.addEventListener('blur', () => show(''), listening);
    input.form?.addEventListener('submit', () => show(''), listening);
    // This part arrives after the first keystroke.
    if (input === document.activeElement) pause = window.setTimeout(() => setTyped(input.value.trim()), TYPING_PAUSE);
    return () => listening.abort();
  }, [inputId]);

  useEffect(() => {
    const state = {
      'aria-autocomplete': 'list',
      'aria-controls': items.length > 0 && listId,
      'aria-activedescendant': items.length > 0 && active >= 0 && listId + active,
    };
    const input = document.getElementById(inputId);
    for (const [name, value] of Object.entries(state)) {
      if (value) input?.setAttribute(name, value);
      else input?.removeAttribute(name);
    }
  }, [inputId, listId, items.length, active]);

  if (items.length === 0) return null;
  return (
    <List id={listId} role="listbox" aria-labelledby={inputId} onMouseDown={(event) => event.preventDefault()}>
      {items.map((item, at) => (
        <li key={item} id={listId + at} role="option" aria-selected={at === active} onClick={() => choose(item)}>
          {item}
        </li>
      ))}
    </List>
  );
}
