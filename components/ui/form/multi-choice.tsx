'use client';

import { styled } from '@mui/material/styles';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Dropdown } from '../dropdown';
import { PHONE } from '../screens';
import { Tag } from '../tag';
import type { FieldSpec, Option } from './types';

const Frame = styled('fieldset')(({ theme: { palette, shape } }) => ({
  '& details > summary': {
    minHeight: 36,
    border: '1px solid #c6cad1',
    borderRadius: shape.borderRadius,
    background: palette.background.paper,
    [PHONE]: { minHeight: 42, fontSize: 16 },
    '& > span': { flex: 1, width: 0, overflow: 'hidden', textOverflow: 'ellipsis' },
    '&::after': { color: palette.text.secondary },
  },
  '& details > div': { left: 0, right: 'auto', maxHeight: 360, overflowY: 'auto', [PHONE]: { width: '100%' } },
  '& details > div > label': { paddingBlock: 5, [PHONE]: { paddingBlock: 9, whiteSpace: 'normal' } },
}));

/** Several choices of many, folded away like a select. */
export function MultiChoice({ field, labelClass }: { field: FieldSpec; labelClass: string }): ReactNode {
  const t = useTranslations('ui');
  const { name, label, value, options = [] } = field;
  const values = [value].flat().flatMap((item) => String(item ?? '').split(','));
  const among = (some: string[]): Option[] => options.filter((option) => some.includes(String(option.value)));
  const chosen = among(values);
  const [ticked, setTicked] = useState({ since: values.join(), values });
  if (ticked.since !== values.join()) setTicked({ since: values.join(), values });
  const summary = among(ticked.values).map((option) => option.label);
  return (
    <Frame
      onChange={({ currentTarget }) => {
        const boxes = [...currentTarget.querySelectorAll<HTMLInputElement>('input:checked')];
        setTicked({ ...ticked, values: boxes.map((box) => box.value) });
      }}
    >
      <legend className={labelClass}>{label}</legend>
      <Dropdown label={<span>{summary.join('、') || field.placeholder || t('any')}</span>}>
        {options.map((option) => (
          <label key={option.value} style={option.depth ? { marginLeft: option.depth * 16 } : undefined}>
            <input type="checkbox" name={name} value={option.value} defaultChecked={chosen.includes(option)} />
            {option.tone ? <Tag tone={option.tone}>{option.label}</Tag> : option.label}
          </label>
        ))}
      </Dropdown>
    </Frame>
  );
}
