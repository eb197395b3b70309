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
  mayEdit: boolean;
  children?: ReactNode;
}

/** One kind of entry of the company record. */
export function HoldingPanel({ kind, rows, mayEdit, children }: HoldingPanelProps): ReactNode {
  const [t, words] = [useTranslations('holdings'), useTranslations('words')];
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
          rows={rows}
          columns={[
            ...FIELDS[kind].map((name) => ({
              ...{ key: name, header: t(`fields.${name}`), cell: (row: Holding) => cell(row, name) },
              card: name === 'name' ? ('title' as const) : undefined,
            })),
            { key: 'actions', header: words('actions'), width: 150, card: 'bare', cell: actions },
          ]}
        />
      )}
    </Panel>
  );
}
