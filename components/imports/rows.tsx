import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { DataList } from '@/components/ui/list/data-list';
import type { Column } from '@/components/ui/list/types';
import { headingFields } from '@/components/ui/notice/heading-fields';
import { TypeTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import { formatWan } from '@/lib/domain/money';
import type { NoticeType } from '@/lib/domain/notice-types';
import { BASE_PATH } from '@/lib/domain/wire';
import type { ImportProps } from './types';

function placeColumn(t: Translate): Column<{ part: string | null; line: number }> {
  return {
    key: 'place',
    header: t('imports.refused.place'),
    width: 100,
    cell: ({ part, line }) => [part, line].filter(Boolean).join(':'),
  };
}

const numbered = <Row,>(rows: Row[]): (Row & { id: number })[] => rows.map((row, id) => ({ ...row, id }));

export function Preview({ detail: { id, preview }, t }: ImportProps): ReactNode {
  const sums = (['budget', 'awardAmount'] as const).map((key): Column<(typeof preview)[number]> => ({
    key,
    header: t(`imports.template.headers.${key}`),
    width: 140,
    align: 'right',
    cell: ({ [key]: fen }) => fen !== null && formatWan(fen),
  }));
  return (
    <DataList<(typeof preview)[number] & { id: number }>
      name="importPreview"
      label={t('imports.preview', { rows: preview.length })}
      path={`/imports/${id}`}
      query={{}}
      page={numbered(preview)}
      empty={null}
      columns={[
        {
          key: 'title',
          header: t('imports.fields.title'),
          card: 'title',
          cell: ({ title, refusal }) => (
            <div className="two-lines">
              {refusal && <Tag tone="red">{t('imports.willRefuse')}</Tag>}{' '}
              {[refusal, title].filter(Boolean).join(' · ')}
            </div>
          ),
        },
        {
          key: 'type',
          header: t('imports.fields.type'),
          width: 108,
          card: 'bare',
          cell: ({ type }) => type && <TypeTag type={type as NoticeType} />,
        },
        {
          key: 'publishedAt',
          header: t('imports.fields.publishedAt'),
          width: 104,
          card: 'bare',
          cell: ({ publishedAt }) => publishedAt?.slice(0, 10),
        },
        { key: 'buyer', header: t('imports.fields.buyer'), width: 160, card: 'wide', cell: ({ buyer }) => buyer },
        {
          key: 'winners',
          header: t('imports.fields.winners'),
          width: 160,
          card: 'wide',
          cell: ({ winners }) => winners.join('、'),
        },
        ...sums,
        { ...placeColumn(t), hidden: true },
        {
          key: 'edit',
          header: t('imports.heading.column'),
          width: 76,
          card: 'actions',
          cell: (row) => (
            <Form
              route="POST /workbenches/import/editRow"
              values={{ id, row: row.id }}
              fields={headingFields(row, { title: t('imports.heading.title'), publishedAt: t('imports.heading.day') })}
              dialog={{ opener: t('imports.heading.editRow'), title: t('imports.heading.edit') }}
              button={{ size: 'small', variant: 'text' }}
              submit={t('imports.mapping.submit')}
            />
          ),
        },
      ]}
    />
  );
}

export function Refusals({ detail: { id, refusals, refused }, t }: ImportProps): ReactNode {
  return (
    <DataList<(typeof refusals)[number] & { id: number }>
      name="importRefusals"
      label={
        refused > refusals.length ? t('imports.refused.first', { rows: refusals.length }) : t('imports.refused.title')
      }
      path={`/imports/${id}`}
      query={{}}
      page={numbered(refusals)}
      empty={null}
      actions={
        <a href={`${BASE_PATH}/api/workbenches/import/refused/${id}`}>
          {t('imports.refused.download', { rows: refused })}
        </a>
      }
      columns={[
        { key: 'reason', header: t('imports.refused.reason'), card: 'title', cell: ({ reason }) => reason },
        { key: 'title', header: t('imports.fields.title'), card: 'wide', cell: ({ title }) => title },
        { ...placeColumn(t), width: 160 },
      ]}
    />
  );
}
