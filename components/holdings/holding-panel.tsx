import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { SampleTag } from '@/components/ui/notice/tags';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import { Tag } from '@/components/ui/tag';
import type { Holding } from '@/lib/contract/holdings';
import type { HoldingKind } from '@/lib/domain/holdings';
import { formatWan, inWan } from '@/lib/domain/money';
import { Link } from '@/components/ui/link';

const PAGE_SIZE = 30;

const FIELDS = {
  licence: ['name', 'grade', 'expiresOn'],
  staff: ['name', 'grade', 'count', 'expiresOn'],
  contract: ['name', 'buyer', 'amount', 'signedOn'],
  lack: ['name'],
} as const;

const CONTROLS = {
  name: 'text',
  grade: 'text',
  buyer: 'text',
  count: 'number',
  amount: 'number',
  expiresOn: 'date',
  signedOn: 'date',
} as const;

interface HoldingPanelProps {
  kind: HoldingKind;
  rows: Holding[];
  /** From 1. Each row carries two forms, so a long list is cut into pages. */
  page: number;
  mayEdit: boolean;
  children?: ReactNode;
}

/** One kind of entry of the company record. */
export function HoldingPanel({ kind, rows, page: asked, mayEdit, children }: HoldingPanelProps): ReactNode {
  const [t, words] = [useTranslations('holdings'), useTranslations('words')];
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.floor(asked) || 1, pages));
  const hints: Partial<Record<string, string>> = {
    name: t(`hints.${kind}`),
    grade: t('hints.grade'),
    expiresOn: t('hints.expiresOn'),
  };
  const fields = (row?: Holding): FieldSpec[] =>
    FIELDS[kind].map((name) => ({
      ...{ name, kind: CONTROLS[name], label: t(`fields.${name}`), hint: hints[name], required: name === 'name' },
      value: name === 'amount' ? inWan(row?.amount ?? null) : row?.[name],
    }));
  const cell = (row: Holding, name: keyof typeof CONTROLS): ReactNode => {
    if (name === 'amount') return row.amount !== null && formatWan(row.amount);
    const tag =
      (name === 'name' && row.sample && <SampleTag />) ||
      (name === 'expiresOn' && row.expired && <Tag tone="red">{t('expired')}</Tag>);
    return (
      row[name] !== null && (
        <>
          {row[name]} {tag}
        </>
      )
    );
  };
  const actions = (row: Holding): ReactNode =>
    mayEdit && (
      <Row>
        <EditDialog
          route="POST /workbenches/holding/edit"
          title={t(`kinds.${kind}`)}
          values={{ id: row.id, kind }}
          fields={fields(row)}
        />
        <DeleteButton route="POST /workbenches/holding/delete" values={{ id: row.id }} name={row.name} />
      </Row>
    );
  const adding = (
    <Form
      route="POST /workbenches/holding/add"
      values={{ kind }}
      fields={fields()}
      dialog={{ opener: t(`add.${kind}`), title: t(`add.${kind}`) }}
      button={{ size: 'small' }}
      submit={words('save')}
    />
  );
  return (
    <Panel id={kind} title={t(`kinds.${kind}`)} actions={mayEdit && adding}>
      {children}
      {rows.length === 0 ? (
        t('none')
      ) : (
        <SmallTable
          label={t(`kinds.${kind}`)}
          rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          columns={[
            ...FIELDS[kind].map((name) => ({
              ...{ key: name, header: t(`fields.${name}`), cell: (row: Holding) => cell(row, name) },
              card: name === 'name' ? ('title' as const) : undefined,
            })),
            { key: 'actions', header: words('actions'), width: 150, card: 'actions', cell: actions },
          ]}
        />
      )}
      {pages > 1 && (
        <Row>
          <span>{t('page', { page, pages })}</span>
          {page > 1 && <Link href={`/holdings?${kind}=${page - 1}#${kind}`}>{t('previous')}</Link>}
          {page < pages && <Link href={`/holdings?${kind}=${page + 1}#${kind}`}>{t('next')}</Link>}
        </Row>
      )}
    </Panel>
  );
}
