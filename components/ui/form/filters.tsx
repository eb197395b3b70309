'use client';

import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, type ReactNode, type RefObject } from 'react';
import { toQuery } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';
import type { Query } from '@/lib/web/addresses';
import { useNavigation } from '../busy';
import { Link } from '../link';
import { PHONE, UNSEEN } from '../screens';
import { holdEnterWhileComposing } from './composition';
import { Field } from './field';
import type { FieldSpec } from './types';

export interface FiltersProps {
  path: string;
  query: Query;
  /** Tells it from the page's other filters. */
  label?: string;
  /** Opens the first line. */
  lead?: ReactNode;
  /** The first line, beside the button. */
  fields: FieldSpec[];
  /** The rest, which a phone folds away. */
  more?: FieldSpec[];
  /** Seldom used ones, folded away until one is set. `help` stands under them. */
  advanced?: FieldSpec[];
  help?: string;
  problems?: Record<string, string>;
  /** Stands under the first line, inside the form, so it can hold no `Form`. */
  children?: ReactNode;
}

const PAGE_NAMES = ['pageNo', 'page'];

const Layout = styled('form')(({ theme: { palette } }) => ({
  position: 'relative',
  display: 'grid',
  gap: 12,
  '& > .main, & .more': { display: 'flex', alignItems: 'flex-start', flexWrap: 'wrap', gap: 8 },
  '& [data-field]': { flex: '0 1 160px' },
  '& [data-field=search]': { flex: '1 1 0', minWidth: 120, maxWidth: 620 },
  '& .more .label': { marginBottom: 2, fontSize: 12, whiteSpace: 'nowrap', color: palette.text.secondary },
  // Widths are chosen for Chinese labels.
  '& .more [data-field]:not([data-field=multi])': { minWidth: 'min-content' },
  '& .more [data-field=checkbox]': { flexBasis: 'auto', alignSelf: 'flex-end' },
  '& .more [data-field=checkbox] .choice': { marginRight: 8, whiteSpace: 'nowrap' },
  '& .reset': { alignSelf: 'center', padding: '6px 8px' },
  '& .lead': { alignSelf: 'center', marginRight: 8 },
  '& > .fold, & > .fold + label': { display: 'none' },
  '& .advanced': {
    marginTop: -4,
    '& > summary': { width: 'fit-content', cursor: 'pointer', color: palette.primary.main },
  },
  '& .advanced > .more': { paddingTop: 6 },
  '& .advanced > p': { margin: '8px 0 0', fontSize: 12, color: palette.text.secondary },
  [PHONE]: {
    gap: 4,
    '& .main > button': { minHeight: 42 },
    '& .lead': { flex: '1 1 0', marginRight: 0 },
    // Beside the fold's label, where it takes no line of its own.
    '&:has(> .fold:not(:checked)) .reset': { position: 'absolute', right: -8, bottom: -5, zIndex: 1 },
    '& > .fold': { display: 'block', ...UNSEEN },
    '& > .fold + label': { display: 'block', padding: '9px 0', marginBottom: -8, color: palette.primary.main },
    '& > .fold:focus-visible + label': { outline: '2px solid' },
    '& .advanced > summary': { padding: '12px 0 4px' },
    '& > .fold:not(:checked) ~ :not(label)': { display: 'none' },
    '& .more': { paddingTop: 8 },
    '& .more [data-field]': { flex: '1 1 40% !important' },
  },
}));

/** A list's filters: a plain GET form, so all that it holds is in the address. */
export function Filters({
  path,
  query,
  label,
  lead,
  fields,
  more = [],
  advanced = [],
  help,
  problems = {},
  children,
}: FiltersProps): ReactNode {
  const t = useTranslations('ui');
  const navigation = useNavigation();
  const foldId = useId();
  const form = useFollowingTheAddress(query);
  const isSet = ({ name, kind, options }: FieldSpec): boolean =>
    !['', kind === 'select' && String(options?.[0]?.value)].includes(String(query[name] ?? ''));
  const folded = [...more, ...advanced];
  const names = [...fields, ...folded].map(({ name }) => name);
  const carried = Object.entries(query).filter(([name]) => ![...names, ...PAGE_NAMES].includes(name));

  function apply(element: HTMLFormElement): void {
    const data = new FormData(element);
    navigation.open(path + toQuery(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]))));
  }

  const show = (field: FieldSpec): ReactNode => (
    <Field key={field.name} field={withValue(field, query)} problem={problems[field.name]} />
  );
  return (
    <Layout
      ref={form}
      role="search"
      aria-label={label ?? t('filters')}
      action={BASE_PATH + path}
      onKeyDown={holdEnterWhileComposing}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget);
      }}
      onChange={({ target, currentTarget }) => target.matches('select, [name][type=checkbox]') && apply(currentTarget)}
    >
      <div className="main">
        {lead && <div className="lead">{lead}</div>}
        {fields.map((field) => show({ hideLabel: true, ...field }))}
        <Button type="submit" variant="contained" loading={navigation.pending || undefined}>
          {t('search')}
        </Button>
        {[...fields, ...folded].some(isSet) && (
          <Link className="reset" href={path}>
            {t('reset')}
          </Link>
        )}
      </div>
      {children}
      {more.length > 0 && (
        <>
          <input
            type="checkbox"
            id={foldId}
            className="fold"
            defaultChecked={folded.some(({ name }) => problems[name])}
          />
          <label htmlFor={foldId}>{t('moreFilters', { count: folded.filter(isSet).length })}</label>
          <div className="more">{more.map(show)}</div>
        </>
      )}
      {advanced.length > 0 && (
        <details className="advanced" open={advanced.some(isSet)} suppressHydrationWarning>
          <summary>{t('advancedFilters')}</summary>
          <div className="more">{advanced.map(show)}</div>
          {help && <p>{help}</p>}
        </details>
      )}
      {carried.flatMap(([name, value]) =>
        [value].flat().map((item, at) => <input key={`${name}${at}`} type="hidden" name={name} value={item} />),
      )}
    </Layout>
  );
}

/** A link may hold a value that a list of choices lacks. It is added, so that no filter applies unseen. */
function withValue(field: FieldSpec, query: Query): FieldSpec {
  const value = [query[field.name] ?? field.value ?? ''].flat().join();
  const isUnlisted = (item: string): boolean =>
    item !== '' && !field.options?.some((option) => String(option.value) === item);
  const unlisted = (field.kind === 'multi' ? value.split(',') : [value]).filter(isUnlisted);
  return { ...field, value, options: field.options?.concat(unlisted.map((item) => ({ value: item, label: item }))) };
}

/** Puts the fields back in step after Back or a link, but leaves what was typed before the script arrived. */
function useFollowingTheAddress(query: Query): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const shown = useRef(query);
  useEffect(() => {
    if (shown.current === query) return;
    const [before, now] = [new URLSearchParams(toQuery(shown.current)), new URLSearchParams(toQuery(query))];
    shown.current = query;
    for (const control of form.current?.querySelectorAll<HTMLInputElement>('[data-field] [name]') ?? []) {
      const value = now.getAll(control.name).join();
      if (control.type === 'checkbox') control.checked = value.split(',').includes(control.value);
      else if (value === before.getAll(control.name).join()) continue;
      else if (control instanceof HTMLSelectElement && !value) control.selectedIndex = 0;
      else control.value = value;
    }
  }, [query]);
  return form;
}
