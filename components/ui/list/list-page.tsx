import type { ComponentProps, ReactNode } from 'react';
import { FAILURES } from '@/lib/domain/failures';
import { CallFailed } from '@/lib/web/api';
import type { AnyPage } from '@/lib/web/paging';
import type { Reply } from '@/lib/web/replies';
import { Filters, type FiltersProps } from '../form/filters';
import { Note } from '../note';
import { Page } from '../page/page';
import { Panel } from '../panel';
import { DataList, type DataListProps } from './data-list';

interface ListPageSpec<Row> extends Omit<DataListProps<Row>, 'page' | 'filters'> {
  header: Omit<ComponentProps<typeof Page>, 'children'>;
  /** From `send`. */
  reply: Reply<AnyPage<Row>>;
  filters?: Omit<FiltersProps, 'path' | 'query' | 'problems'>;
  /** Stands above the filters. */
  notes?: ReactNode;
  /** Stands under the list. */
  after?: ReactNode;
}

/** The one list page. A refused filter is explained beside its field, and any other failure goes to `definePage`. */
export function listPage<Row extends { id: string | number }>(spec: ListPageSpec<Row>): ReactNode {
  const { header, reply, filters, notes, after, ...list } = spec;
  if (!reply.success && reply.code !== FAILURES.badInput.code) throw new CallFailed(reply);
  const form = filters && <Filters path={list.path} query={list.query} problems={reply.fields} {...filters} />;
  return (
    <Page {...header}>
      {notes}
      {reply.success ? (
        <DataList {...list} page={reply.data} filters={form} />
      ) : (
        <>
          {form && <Panel>{form}</Panel>}
          <Note severity="error">{reply.message}</Note>
        </>
      )}
      {after}
    </Page>
  );
}
