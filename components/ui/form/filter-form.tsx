'use client';

import Button from '@mui/material/Button';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useMemo, useRef, type ReactNode, type RefObject } from 'react';
import { toQuery } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';
import type { Query } from '@/lib/web/addresses';
import { useNavigation } from '../busy';
import { LinkChip } from '../chips';
import { Link } from '../link';
import { chosenFilters, isSet } from './chosen-filters';
import { holdEnterWhileComposing } from './composition';
import { Field } from './field';
import styles from './filters.pcss';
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
  /** They go on with the first line, but a phone folds them away. Dates are always folded. */
  more?: FieldSpec[];
  /** Seldom used ones, folded away. `help` stands under them. */
  advanced?: FieldSpec[];
  help?: string;
  problems?: Record<string, string>;
  /** Stands beside the chosen conditions, inside the form, so it can hold no `Form`. */
  children?: ReactNode;
}

interface FilterFormProps extends Omit<FiltersProps, 'fields' | 'more' | 'advanced'> {
  /** Those three, as JSON. */
  specs: string;
}

const PAGE_NAMES = ['pageNo', 'page'];

/** A plain GET form, so all that it holds is in the address. */
export function FilterForm({
  path,
  query,
  label,
  lead,
  specs,
  help,
  problems = {},
  children,
}: FilterFormProps): ReactNode {
  const [fields, more, advanced] = useMemo(() => JSON.parse(specs) as [FieldSpec[], FieldSpec[], FieldSpec[]], [specs]);
  const t = useTranslations('ui');
  const navigation = useNavigation();
  const foldId = useId();
  const form = useFollowingTheAddress(query);
  const isBrief = ({ kind }: FieldSpec): boolean => kind !== 'date';
  const checkboxes = more.filter(({ kind }) => kind === 'checkbox');
  // Several of them make a line of switches, which show their own state.
  const switches = checkboxes.length > 1 ? checkboxes : [];
  const inLine = more.filter((field) => isBrief(field) && !switches.includes(field));
  const folded = [...more.filter((field) => !isBrief(field)), ...advanced];
  const rest = [...inLine, ...folded];
  const all = [...fields, ...rest, ...switches];
  const chosen = chosenFilters(rest, query);
  const names = all.map(({ name }) => name);
  const carried = Object.entries(query).filter(([name]) => ![...names, ...PAGE_NAMES].includes(name));

  function apply(element: HTMLFormElement): void {
    const data = new FormData(element);
    navigation.open(path + toQuery(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]))));
  }

  const show = (field: FieldSpec): ReactNode => (
    <Field key={field.name} field={withValue(field, query)} problem={problems[field.name]} />
  );
  const isAllInLine = folded.length === 0 || undefined;
  const button = (
    <Button
      type="submit"
      variant="outlined"
      data-with-fold={fields.length === 0 || undefined}
      loading={navigation.pending || undefined}
    >
      {t('search')}
    </Button>
  );
  return (
    <form
      className={clsx(styles.filters, 'no-print')}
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
      {lead && <div className={styles.lead}>{lead}</div>}
      {fields.map((field) => show({ hideLabel: true, ...field }))}
      {fields.length > 0 && button}
      {rest.length > 0 && (
        <>
          <input
            type="checkbox"
            id={foldId}
            className="unseen"
            data-phone-only={isAllInLine}
            defaultChecked={rest.some(({ name }) => problems[name])}
          />
          <label htmlFor={foldId} className={styles.toggle} data-phone-only={isAllInLine}>
            {t('moreFilters', { count: chosen.length })}
          </label>
          <div className={styles.more}>{inLine.map((field) => show(labelledInside(field, [t('any'), t('all')])))}</div>
        </>
      )}
      {fields.length === 0 && button}
      {folded.length > 0 && (
        <div className={styles.folded}>
          {folded.map(show)}
          {help && <p>{help}</p>}
        </div>
      )}
      <div className={styles.chosen}>
        {chosen.map(({ label: name, without }, at) => (
          // An empty query would bring the user's defaults back.
          <LinkChip
            key={at}
            href={path + (toQuery(without) || '?pageNo=1')}
            label={`${name} ×`}
            aria-label={t('remove', { name })}
            aria-current
          />
        ))}
        {switches.map(show)}
        {all.some((field) => isSet(field, query)) && (
          <Link className={styles.reset} href={path}>
            {t('reset')}
          </Link>
        )}
        {children}
      </div>
      {carried.flatMap(([name, value]) =>
        [value].flat().map((item, at) => <input key={`${name}${at}`} type="hidden" name={name} value={item} />),
      )}
    </form>
  );
}

/** Shows the label in the control itself, in place of "any", which saves a line. */
function labelledInside(field: FieldSpec, vague: string[]): FieldSpec {
  const { label, kind, options, placeholder } = field;
  const named = options?.map((option) => (vague.includes(option.label) ? { ...option, label } : option));
  return { ...field, hideLabel: true, options: named, placeholder: kind === 'search' ? placeholder : label };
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
