import Stack from '@mui/material/Stack';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { BASE_PATH } from '@/lib/domain/wire';

export function AssistantGuide({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('codegen.assistants');
  const server = {
    type: 'http',
    url: `${origin}${BASE_PATH}/api/mcp`,
    headers: { Authorization: `Bearer ${t('token')}` },
  };
  return (
    <Panel id="assistants" title={t('title')}>
      <Stack sx={{ gap: 1 }}>
        <span>
          {t('text')} <Link href="/account/settings/security">{t('makeToken')}</Link>
        </span>
        <CodeBlock>{JSON.stringify({ mcpServers: { 'tender-workbench': server } }, null, 2)}</CodeBlock>
      </Stack>
    </Panel>
  );
}
