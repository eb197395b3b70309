import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import type { Policy } from '@/lib/contract/policies';
import { MAX_ATTACHMENT_MEGABYTES } from '@/lib/domain/attachments';
import { formatSize, inlineTypeOf } from '@/lib/domain/file-types';
import { toRequest } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';

function fileAddress(id: string, inline?: true): string {
  return `${BASE_PATH}/api${toRequest('GET /workbenches/policy/file/download/{id}', { id, inline }).address}`;
}

export function PolicyFiles({ policy: { id, files }, mayEdit }: { policy: Policy; mayEdit: boolean }): ReactNode {
  const t = useTranslations('attachments');
  const own = useTranslations('policies.files');
  if (files.length === 0 && !mayEdit) return null;
  const upload = (
    <Form
      route="POST /workbenches/policy/file/add/{id}"
      values={{ id }}
      dialog={{ opener: t('upload'), title: t('upload') }}
      button={{ size: 'small' }}
      fields={[
        { name: 'file', kind: 'file', label: t('file'), hint: own('hint', { megabytes: MAX_ATTACHMENT_MEGABYTES }) },
      ]}
      submit={t('send')}
      done={own('uploaded')}
    />
  );
  const actionsOf = (file: Policy['files'][number]): ReactNode => (
    <Row className="no-print">
      <Button component="a" href={fileAddress(file.id)} size="small">
        {t('download')}
      </Button>
      {mayEdit && (
        <Form
          key={file.id}
          route="POST /workbenches/policy/file/delete"
          values={{ id: file.id }}
          dialog={{ opener: t('delete'), title: t('deleteTitle'), text: own('deleteText', { name: file.name }) }}
          button={{ size: 'small' }}
          submit={t('delete')}
          done={t('deleted')}
        />
      )}
    </Row>
  );
  return (
    <Panel title={t('title')} actions={mayEdit && upload}>
      {files.length === 0 ? (
        own('none')
      ) : (
        <SmallTable
          label={t('title')}
          rows={files}
          columns={[
            {
              key: 'name',
              header: t('file'),
              card: 'title',
              cell: (file) => (
                <a href={fileAddress(file.id, true)} target={inlineTypeOf(file.name) && '_blank'}>
                  {file.name}
                </a>
              ),
            },
            { key: 'problem', header: own('problem'), card: 'wide', cell: ({ problem }) => problem },
            { key: 'size', header: own('size'), width: 100, card: 'bare', cell: ({ size }) => formatSize(size) },
            { key: 'actions', header: own('actions'), width: 170, card: 'actions', cell: actionsOf },
          ]}
        />
      )}
    </Panel>
  );
}
