import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import { IMPORT_LIMITS } from '@/lib/domain/import-fields';
import { BASE_PATH } from '@/lib/domain/wire';

/** The two ways to begin an import. Neither stores a notice before its preview is confirmed. */
export function BringIn(): ReactNode {
  const t = useTranslations('imports');
  const { megabytes, rows } = IMPORT_LIMITS;
  return (
    <Box
      sx={{ display: 'grid', gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' }, gap: { xs: 1.5, sm: 2 } }}
    >
      <Panel
        title={t('upload.title')}
        actions={<a href={`${BASE_PATH}/api/workbenches/import/template`}>{t('upload.template')}</a>}
      >
        <Form
          route="POST /workbenches/import/upload"
          fields={[
            {
              name: 'file',
              kind: 'file',
              label: t('upload.file'),
              hideLabel: true,
              hint: t('upload.hint', { megabytes, rows }),
            },
          ]}
          submit={t('upload.submit')}
          next="/imports/{id}"
        />
      </Panel>
      <Panel title={t('paste.title')}>
        <Form
          route="POST /workbenches/import/paste"
          fields={[
            {
              name: 'text',
              kind: 'textarea',
              rows: 4,
              label: t('paste.text'),
              hideLabel: true,
              placeholder: t('paste.hint'),
            },
          ]}
          submit={t('paste.submit')}
          button={{ variant: 'outlined' }}
          next="/imports/{id}"
        />
      </Panel>
    </Box>
  );
}
