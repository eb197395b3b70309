import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { InboxPreference } from '@/lib/contract/inbox';

const LOOK = {
  '& [data-field]': { pb: 1.5, borderBottom: 1, borderColor: 'divider' },
  '& [data-field] legend': { mb: 0, fontWeight: 600 },
  '& [data-field] [id$=note]': { mt: 0 },
};

export function PreferencesForm({ preferences }: { preferences: InboxPreference[] }): ReactNode {
  const t = useTranslations('inbox');
  const fields = preferences.map(({ kind, label, help, channels }): FieldSpec => ({
    ...{ kind: 'checkboxes', name: kind, label, hint: help },
    value: channels.flatMap(({ name, on }) => (on ? name : [])),
    options: channels.map((channel) => ({ value: channel.name, label: channel.label, disabled: channel.fixed })),
  }));
  return (
    <Panel title={t('choose')} actions={<Link href="/account/settings/channels">{t('setChannels')}</Link>}>
      <Box sx={LOOK}>
        <Form route="POST /inbox/preferences" fields={fields} submit={t('save')} done={t('saved')} />
      </Box>
    </Panel>
  );
}
