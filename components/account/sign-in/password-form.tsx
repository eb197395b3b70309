'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';

interface PasswordFormProps {
  /** Without it, this page is loaded again. */
  next?: string;
  /** The state of a sign-on, whose identity signing in then binds. */
  binding?: string;
}

export function PasswordForm({ next, binding }: PasswordFormProps): ReactNode {
  const t = useTranslations('signIn');
  return (
    <Form
      route="POST /web/login"
      values={{ type: 'phone', state: binding }}
      fields={[
        { name: 'phone', label: t('phone'), kind: 'tel', autoComplete: 'username', placeholder: t('phoneHint') },
        { name: 'password', label: t('password'), kind: 'password', autoComplete: 'current-password' },
      ]}
      submit={t(binding ? 'bindAndSubmit' : 'submit')}
      button={{ fullWidth: true, size: 'large' }}
      next={next}
      reload
    />
  );
}
