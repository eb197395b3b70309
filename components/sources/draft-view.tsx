import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { DataList } from '@/components/ui/list/data-list';
import type { Column } from '@/components/ui/list/types';
import { Note } from '@/components/ui/note';
import { TypeTag } from '@/components/ui/notice/tags';
import { outsideNoticeColumns } from '@/components/ui/notice/outside-columns';
import type { Translate } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import type { PreviewedNotice, SourceDraft } from '@/lib/contract/source-drafts';
import { formatWan } from '@/lib/domain/money';
import { AddressForm } from './add-forms';
import { RulesForm } from './rules-form';

export function previewColumns(t: Translate): Column<PreviewedNotice>[] {
  return outsideNoticeColumns(t, [
    {
      key: 'type',
      header: t('notice.fields.type'),
      width: 108,
      card: 'bare',
      cell: ({ type }) => type && <TypeTag type={type} />,
    },
    {
      key: 'budget',
      header: t('notice.fields.amountInWan'),
      width: 116,
      align: 'right',
      cell: ({ budget }) => budget !== null && formatWan(budget),
    },
  ]);
}

function Bodies({ notices }: Pick<SourceDraft, 'notices'>): ReactNode {
  const t = useTranslations('sources.draft');
  const tried = notices.filter(({ excerpt, files }) => excerpt || files.length > 0).slice(0, 2);
  if (tried.length === 0) return null;
  return (
    <Panel title={t('bodies')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, gap: 2 }}>
        {tried.map(({ id, title, excerpt, files }) => (
          <div key={id}>
            <Typography variant="h3">{title}</Typography>
            <Typography variant="body2" sx={{ mt: 0.5, whiteSpace: 'pre-line', color: 'text.secondary' }}>
              {excerpt}
            </Typography>
            {files.length > 0 && <Typography variant="body2">{t('files', { names: files.join('、') })}</Typography>}
          </div>
        ))}
      </Box>
    </Panel>
  );
}

/** A preview that has ended: what it found, what would be stored, and the rules to change if that is wrong. */
export function DraftView({ draft }: { draft: SourceDraft }): ReactNode {
  const t = useTranslations();
  const { id, name, sourceId, state, rules, findings, notices } = draft;
  const found = findings.filter(({ level }) => level === 'success').map(({ text }) => text);
  return (
    <>
      {found.length > 0 && <Note severity="success">{found.join(' · ')}</Note>}
      {findings.map(
        ({ level, text }, at) =>
          level !== 'success' && (
            <Note key={at} severity={level}>
              {text}
            </Note>
          ),
      )}
      {state === 'ready' && (
        <>
          <DataList
            name="preview"
            label={t('sources.draft.notices')}
            path={`/sources/draft/${id}`}
            query={{}}
            page={notices}
            columns={previewColumns(t)}
            empty={null}
          />
          <Bodies notices={notices} />
          <Panel title={t('sources.draft.saveTitle')}>
            <Form
              route="POST /collect/drafts/{id}/save"
              values={{ id }}
              fields={[
                {
                  ...{ name: 'name', label: t('sources.settings.name'), value: name, required: true },
                  hint: t('sources.draft.saveHint'),
                },
              ]}
              submit={t('sources.draft.save')}
              done={t(sourceId ? 'sources.settings.saved' : 'sources.add.added')}
              next="/sources/{id}"
            />
          </Panel>
        </>
      )}
      {rules.format ? <RulesForm draft={draft} /> : <AddressForm url={rules.url} postBody={rules.postBody} />}
    </>
  );
}
