'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Dropdown } from '../dropdown';
import { Tag } from '../tag';
import styles from './form.pcss';
import type { FieldSpec, Option } from './types';

/** Several choices of many, folded away like a select. */
export function MultiChoice({ field, labelClass }: { field: FieldSpec; labelClass: string }): ReactNode {
  const t = useTranslations('ui');
  const { name, label, value, options = [] } = field;
  const values = [value].flat().flatMap((item) => String(item ?? '').split(','));
  const among = (some: string[]): Option[] => options.filter((option) => some.includes(String(option.value)));
  const chosen = among(values);
  const [ticked, setTicked] = useState({ since: values.join(), values });
  if (ticked.since !== values.join()) setTicked({ since: values.join(), values });
  const names = among(ticked.values).map((option) => option.label);
  // Where the label is hidden, chips beside the field name the choices.
  const summary = field.hideLabel
    ? `${label} ${names.length || ''}`
    : names.join('、') || field.placeholder || t('any');
  return (
    <fieldset
      onChange={({ currentTarget }) => {
        const boxes = [...currentTarget.querySelectorAll<HTMLInputElement>('input:checked')];
        setTicked({ ...ticked, values: boxes.map((box) => box.value) });
      }}
    >
      <legend className={labelClass}>{label}</legend>
      <Dropdown className={styles.multi} label={<span>{summary}</span>}>
        {options.map((option) => (
          <label key={option.value} style={option.depth ? { marginLeft: option.depth * 16 } : undefined}>
            <input type="checkbox" name={name} value={option.value} defaultChecked={chosen.includes(option)} />
            {option.tone ? <Tag tone={option.tone}>{option.label}</Tag> : option.label}
          </label>
        ))}
      </Dropdown>
    </fieldset>
  );
}
