import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Live } from '@/components/ui/live';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { Tag } from '@/components/ui/tag';
import type { Attachment } from '@/lib/contract/attachments';
import type { NoticeDetail } from '@/lib/contract/notices';
import { MAX_ATTACHMENT_MEGABYTES, previewAddress } from '@/lib/domain/attachments';
import { formatSize } from '@/lib/domain/file-types';
import { MAX_SCANNED_PAGES } from '@/lib/domain/recognised';
import { formatMinute } from '@/lib/domain/time';
import { fileAddress } from './attachment-addresses';

const TONES = { waiting: 'blue', read: 'green', partly: 'gold', unread: 'orange' } as const;

const LOOK = {
  m: 0,
  p: 0,
  '& > li': { display: 'flex', alignItems: 'center', gap: 1, py: 1, borderTop: 1, borderColor: 'divider' },
  '& > li > :first-of-type': { flex: 1, minWidth: 0 },
  '& li .MuiButton-text': { minWidth: 44 },
  '& small': { display: 'block', fontSize: 12, color: 'text.secondary' },
};

interface AttachmentsProps {
  notice: NoticeDetail;
  keyword: string;
  mayEdit: boolean;
}

export function Attachments({ notice: { id: noticeId, attachments }, keyword, mayEdit }: AttachmentsProps): ReactNode {
  const t = useTranslations('attachments');
  if (attachments.length === 0 && !mayEdit) return null;
  const upload = mayEdit && (
    <Row className="no-print">
      <Form
        route="POST /workbenches/attachment/add/{noticeId}"
        values={{ noticeId }}
        dialog={{ opener: t('upload'), title: t('upload') }}
        button={{ size: 'small' }}
        fields={[
          {
            name: 'file',
            kind: 'file',
            label: t('file'),
            hint: t('fileHint', { megabytes: MAX_ATTACHMENT_MEGABYTES, pages: MAX_SCANNED_PAGES }),
          },
        ]}
        submit={t('send')}
        done={t('uploaded')}
      />
    </Row>
  );
  return (
    <Panel title={t('title')} actions={upload} className={attachments.length === 0 ? 'no-print' : undefined}>
      {attachments.length === 0 ? (
        <div style={{ color: 'var(--muted)' }}>{t('none')}</div>
      ) : (
        <Box component="ul" sx={LOOK}>
          {attachments.map((attachment) => (
            <AttachmentLine key={attachment.id} {...{ attachment, keyword, mayEdit }} />
          ))}
        </Box>
      )}
      {/* Only an upload is waited for: without script this reloads the page, and a fetched file may wait long. */}
      {mayEdit && attachments.some(({ state, scans, userName }) => (state === 'waiting' || scans) && userName) && (
        <Live
          route="GET /workbenches/attachment/list/{noticeId}"
          input={{ noticeId }}
          shown={attachments}
          reloads={attachments.every(({ scans }) => !scans)}
        />
      )}
    </Panel>
  );
}

function AttachmentLine(props: { attachment: Attachment } & Omit<AttachmentsProps, 'notice'>): ReactNode {
  const t = useTranslations('attachments');
  const { id, name, size, kept, state, problems, scans, userName, createdAt } = props.attachment;
  const shownState = state === 'read' && problems.length > 0 ? 'partly' : state;
  const notes = [
    formatSize(size),
    userName && t('uploadedBy', { name: userName, time: formatMinute(createdAt) }),
    !kept && t('cleared'),
  ];
  return (
    <li>
      <div>
        <Link href={previewAddress(id, { keyword: props.keyword })}>{name}</Link>{' '}
        {scans ? (
          <Tag tone="blue">{t('recognising', scans)}</Tag>
        ) : (
          <Tag tone={TONES[shownState]}>{t(`states.${shownState}`)}</Tag>
        )}
        <small>{notes.filter(Boolean).join(' · ')}</small>
        {problems.map((problem, at) => (
          <small key={at}>{problem}</small>
        ))}
      </div>
      <Row className="no-print">
        {kept && (
          <Button component="a" href={fileAddress(id)} size="small">
            {t('download')}
          </Button>
        )}
        {props.mayEdit && (
          <Form
            route="POST /workbenches/attachment/delete"
            values={{ id }}
            dialog={{ opener: t('delete'), title: t('deleteTitle'), text: t('deleteText', { name }) }}
            button={{ size: 'small' }}
            submit={t('delete')}
            done={t('deleted')}
          />
        )}
      </Row>
    </li>
  );
}
