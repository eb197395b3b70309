import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { PROTOCOL_HEADER } from '@/lib/web/request-facts';
import { getSite } from '@/lib/web/site';

/** What only an administrator can settle, and without which alerts do not reach staff. */
export async function SetUpNotes(): Promise<ReactNode> {
  const [t, site, request] = await Promise.all([getTranslations('config'), getSite(), headers()]);
  const address = `${request.get(PROTOCOL_HEADER)}://${request.get('host')}`;
  const confirm = (
    <Form
      route="POST /sysConfig/edit"
      values={{ group: 'address' }}
      fields={[
        {
          name: 'address',
          kind: 'url',
          label: t('address.label'),
          hint: t('address.help'),
          value: address,
          required: true,
        },
      ]}
      dialog={{ opener: t('address.open'), title: t('address.open') }}
      button={{ variant: 'outlined', size: 'small' }}
      submit={t('address.submit')}
      done={t('address.done')}
    />
  );
  return (
    <>
      {site?.setUp?.paused && (
        <Note severity="warning">
          {t('pause.note')} <Link href="/system/config#pause">{t('pause.resume')}</Link>
        </Note>
      )}
      {site?.setUp?.lacksAddress && <Note action={confirm}>{t('address.ask')}</Note>}
    </>
  );
}
