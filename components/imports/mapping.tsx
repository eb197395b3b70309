import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { DataList } from '@/components/ui/list/data-list';
import { Tag } from '@/components/ui/tag';
import { IMPORT_FIELDS } from '@/lib/domain/import-fields';
import { dateOrderField, publishedAtField, unitField } from './answer-fields';
import type { ImportProps } from './types';

/** What each column of the file is read as. Changes are made in a dialog, so that none is left unsaved at the start. */
export function Mapping(props: ImportProps): ReactNode {
  const { detail, t } = props;
  const { id, columns } = detail;
  const options = IMPORT_FIELDS.map((value) => ({ value, label: t(`imports.fields.${value}`) }));
  const fields: FieldSpec[] = [
    ...columns.map(({ name, field }, at): FieldSpec => ({
      name: `field${at}`,
      kind: 'select',
      label: name,
      value: field,
      options,
      width: 'half',
    })),
    ...columns.flatMap(({ lacksUnit }, at) => (lacksUnit ? unitField(props, at) : [])),
    ...(detail.hasDoubtfulDates ? [dateOrderField(props)] : []),
    ...(detail.undated > 0 ? [publishedAtField(props)] : []),
  ];
  return (
    <DataList
      name="importColumns"
      label={t('imports.mapping.title')}
      path={`/imports/${id}`}
      query={{}}
      page={columns.map((column, at) => ({ ...column, id: at }))}
      empty={null}
      actions={
        <Form
          route="POST /workbenches/import/choose"
          values={{ id }}
          fields={fields}
          submit={t('imports.mapping.submit')}
          button={{ variant: 'outlined', size: 'small' }}
          dialog={{ opener: t('imports.mapping.change'), title: t('imports.mapping.change') }}
        />
      }
      columns={[
        { key: 'name', header: t('imports.mapping.column'), width: 200, card: 'title', cell: ({ name }) => name },
        {
          key: 'field',
          header: t('imports.mapping.field'),
          width: 200,
          card: 'bare',
          cell: ({ field, lacksUnit, unit }) => (
            <Tag tone={field === 'ignore' ? 'grey' : 'blue'}>
              {t(`imports.fields.${field}`)}
              {lacksUnit && unit && ` · ${t(`imports.units.${unit}`)}`}
            </Tag>
          ),
        },
        {
          key: 'samples',
          header: t('imports.mapping.samples'),
          card: 'wide',
          cell: ({ samples }) =>
            samples.length > 0 && <div className="two-lines">{[...new Set(samples)].join(' ｜ ')}</div>,
        },
      ]}
    />
  );
}
