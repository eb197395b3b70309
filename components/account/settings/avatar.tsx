import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Avatar } from '@/components/account/avatar';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import type { Profile } from '@/lib/contract/account';
import { ShrinkingPhotos } from './shrinking';

export function AvatarSettings({ profile }: { profile: Profile }): ReactNode {
  const t = useTranslations('account.avatar');
  const remove = (
    <Form route="DELETE /account/avatar" submit={t('remove')} button={{ variant: 'text', size: 'small' }} />
  );
  return (
    <Panel title={t('title')} actions={profile.headimgUrl && remove}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: 2 }}>
        <Avatar profile={profile} />
        <ShrinkingPhotos>
          <Form
            route="POST /account/avatar"
            fields={[
              { name: 'file', label: t('file'), kind: 'file', accept: 'image/*', hideLabel: true, hint: t('hint') },
            ]}
            submit={t('upload')}
            button={{ variant: 'outlined' }}
            done={t('saved')}
          />
        </ShrinkingPhotos>
      </Box>
    </Panel>
  );
}
