'use client';

import clsx from 'clsx';
import { lazy, Suspense, useId, useState, type ReactNode } from 'react';
import { RichTextControl } from '../rich-text/control';
import styles from './form.pcss';
import { MultiChoice } from './multi-choice';
import type { FieldSpec } from './types';

const Suggestions = lazy(async () => ({ default: (await import('./suggestions')).Suggestions }));

interface Described {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

export function Field({ field, problem }: { field: FieldSpec; problem?: string }): ReactNode {
  const id = useId();
  const { kind, label, hint, required, hideLabel, width, suggest } = field;
  const [wasUsed, setWasUsed] = useState(false);
  const described: Described = {
    id,
    'aria-describedby': problem || hint ? `${id}note` : undefined,
    'aria-invalid': problem ? true : undefined,
  };
  const labelClass = hideLabel ? 'unseen' : clsx(styles.label, required && styles.required);
  return (
    <div
      className={styles.field}
      data-field={kind ?? 'text'}
      data-half={width === 'half' || undefined}
      style={basis(width)}
      onFocus={suggest && (() => setWasUsed(true))}
      onInput={suggest && (() => setWasUsed(true))}
    >
      {kind === 'checkbox' ? (
        <label className={styles.choice}>
          <input type="checkbox" name={field.name} value="true" defaultChecked={isOn(field.value)} {...described} />
          {label}
        </label>
      ) : kind === 'multi' ? (
        <MultiChoice field={field} labelClass={labelClass} />
      ) : kind === 'radio' || kind === 'checkboxes' ? (
        <fieldset aria-describedby={described['aria-describedby']}>
          <legend className={labelClass}>{label}</legend>
          <Choices field={field} />
        </fieldset>
      ) : (
        <>
          <label htmlFor={id} className={labelClass}>
            {label}
          </label>
          <Control field={field} described={described} />
        </>
      )}
      {suggest && wasUsed && (
        <Suspense>
          <Suggestions inputId={id} source={suggest} />
        </Suspense>
      )}
      {(problem || hint) && (
        <div id={`${id}note`} className={styles.hint} role={problem ? 'alert' : undefined}>
          {problem || hint}
        </div>
      )}
    </div>
  );
}

function basis(width: FieldSpec['width']): { flexBasis: number } | undefined {
  return typeof width === 'number' ? { flexBasis: width } : undefined;
}

function isOn(value: FieldSpec['value']): boolean {
  return value === true || value === 'true';
}

function Choices({ field: { kind, name, value, options = [] } }: { field: FieldSpec }): ReactNode {
  const chosen = [value].flat().map(String);
  const type = kind === 'radio' ? 'radio' : 'checkbox';
  return options.map((option) => (
    <label key={option.value} className={styles.choice}>
      <input
        type={type}
        name={name}
        value={option.value}
        disabled={option.disabled}
        defaultChecked={chosen.includes(String(option.value))}
      />
      {option.label}
    </label>
  ));
}

function Control({ field, described }: { field: FieldSpec; described: Described }): ReactNode {
  const {
    kind = 'text',
    name,
    options = [],
    placeholder,
    readOnly,
    autoComplete = field.suggest && 'off',
    accept,
    rows = 4,
  } = field;
  const shared = { name, className: styles.control, 'aria-required': field.required, ...described };
  const defaultValue = String(field.value ?? '');
  if (kind === 'file') return <input type="file" accept={accept} {...shared} aria-required={undefined} />;
  if (kind === 'select') {
    return (
      <select defaultValue={defaultValue} {...shared}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  const typed = { defaultValue, placeholder, readOnly, autoComplete, ...shared };
  if (kind === 'richText') return <RichTextControl label={field.label} {...typed} />;
  if (kind === 'textarea') return <textarea rows={rows} {...typed} />;
  // A number input would silently drop `1,200` and full-width digits, which the API accepts.
  return kind === 'number' ? <input inputMode="decimal" {...typed} /> : <input type={kind} {...typed} />;
}
