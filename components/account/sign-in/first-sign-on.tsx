import Divider from '@mui/material/Divider';
import Stack from '@mui/material/Stack';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Note } from '@/components/ui/note';
import type { Output } from '@/lib/contract';
import { PasswordForm } from './password-form';

interface FirstSignOnProps {
  attempt: Output<'POST /web/signOn/attempt'>;
  state: string;
  next: string;
}

/** An identity that no account has yet: its owner proves which is theirs, or asks for one. */
export function FirstSignOn({ attempt: { name, newcomer }, state, next }: FirstSignOnProps): ReactNode {
  const t = useTranslations();
  return (
    <Stack sx={{ gap: 2 }}>
      <Note>{t('signOn.bindText', { name })}</Note>
      <PasswordForm next={next} binding={state} />
      {newcomer && (
        <>
          <Divider>{t('signOn.join.noAccount')}</Divider>
          <Form
            route="POST /web/signOn/register"
            values={{ state }}
            dialog={{
              opener: t('signOn.join.title'),
              title: t('signOn.join.title'),
              text: t('signOn.join.text', { name }),
            }}
            button={{ variant: 'outlined', fullWidth: true }}
            fields={[
              { name: 'name', label: t('users.name'), value: newcomer.name, required: true, autoComplete: 'name' },
              { name: 'phone', label: t('users.phone'), kind: 'tel', required: true, autoComplete: 'tel' },
            ]}
            submit={t('signOn.join.submit')}
            next="/register-result"
          />
        </>
      )}
    </Stack>
  );
}
