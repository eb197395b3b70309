import Stack from '@mui/material/Stack';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';

export function AssistantGuide({ url }: { url: string }): ReactNode {
  const t = useTranslations('codegen.assistants');
  const server = {
    type: 'http',
    url,
    headers: { Authorization: `Bearer ${t('token')}` },
  };
  return (
    <Panel id="assistants" title={t('title')}>
      <Stack sx={{ gap: 1 }}>
        <p style={{ margin: 0 }}>
          {t('text')} <Link href="/account/settings/security">{t('makeToken')}</Link>
        </p>
        <CodeBlock>{JSON.stringify({ mcpServers: { 'tender-workbench': server } }, null, 2)}</CodeBlock>
      </Stack>
    </Panel>
  );
}
