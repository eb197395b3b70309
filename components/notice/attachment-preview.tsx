import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { FileView } from '@/components/ui/file-view';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { Tag } from '@/components/ui/tag';
import type { AttachmentPreview as Preview } from '@/lib/contract/attachments';
import { fileTypeOf, formatSize, inlineTypeOf } from '@/lib/domain/file-types';
import { fileAddress } from './attachment-addresses';
import { NoticeBody } from './body';
import { previewAddress } from '@/lib/domain/attachments';

/** A document shows the text that was read, which a phone loads far sooner than the file. */
export function AttachmentPreview({ preview, keyword }: { preview: Preview; keyword?: string }): ReactNode {
  const t = useTranslations('attachments');
  const { id, name, size, kept, state, problems, parts, part, html } = preview;
  const type = fileTypeOf(name);
  const isViewable = kept && inlineTypeOf(name) !== undefined;
  const isMedia = isViewable && type !== 'pdf';
  const memberName = (path: string): string => path.slice(name.length + 1);
  return (
    <Page
      title={name}
      description={
        <Row>
          <Tag>{t(`types.${type}`)}</Tag>
          <span>{formatSize(size)}</span>
          <Link href={`/bidsDetails/${preview.noticeId}`}>{preview.noticeTitle}</Link>
        </Row>
      }
      actions={
        kept && (
          <>
            {type === 'pdf' && (
              <Button component="a" href={fileAddress(id, true)} target="_blank" variant="outlined">
                {t('openOriginal')}
              </Button>
            )}
            <Button component="a" href={fileAddress(id)} variant="contained">
              {t('download')}
            </Button>
          </>
        )
      }
    >
      {!kept && <Note>{t('cleared')}</Note>}
      {!isMedia && problems.length > 0 && (
        <Note severity="warning">
          {problems.map((problem, at) => (
            <div key={at}>{problem}</div>
          ))}
        </Note>
      )}
      {parts.length > 1 && (
        <Panel title={t('parts')} className="no-print">
          {parts.map((each, at) => (
            <div key={at}>
              {each === part ? (
                <strong>{memberName(each)}</strong>
              ) : (
                <Link href={previewAddress(id, { part: each, keyword })}>{memberName(each)}</Link>
              )}
            </div>
          ))}
        </Panel>
      )}
      <Panel title={part && memberName(part)}>
        {html && !isMedia ? (
          <NoticeBody html={html} />
        ) : isViewable ? (
          <FileView name={name} src={fileAddress(id, true)} />
        ) : (
          <Empty
            title={t(state === 'waiting' ? 'stillReading' : 'noPreview')}
            hint={kept ? t('noPreviewHint') : undefined}
          />
        )}
      </Panel>
      {html && isMedia && (
        <Panel title={t('recognisedText')}>
          <NoticeBody html={html} />
        </Panel>
      )}
    </Page>
  );
}
