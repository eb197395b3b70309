import Button from '@mui/material/Button';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { SelectionForm } from '@/components/ui/list/selection-form';
import type { UserInfo } from '@/lib/contract/session';
import { handOnAddress, pursuitAddress } from '@/lib/domain/pursuits';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { currentAddress } from '@/lib/web/viewer';
import { HandOnSelected } from './hand-on-selected';

/** For a notice's page: who follows its project, and the ways to follow it or hand it on. */
export async function FollowNotice({ id, user }: { id: string; user: UserInfo }): Promise<ReactNode> {
  if (!may(user, 'pursuit:query')) return null;
  const [t, from, { data: pursuits }] = await Promise.all([
    getTranslations('pursuits'),
    currentAddress(),
    send('GET /workbenches/pursuit/ofNotice/{id}', { id }),
  ]);
  if (!pursuits) return null;
  const mayStart = may(user, 'pursuit:add') && !pursuits.some(({ ownerId }) => ownerId === user.id);
  return (
    <>
      {pursuits.map(({ id: pursuitId, ownerId, owner, stage }) => (
        <Button key={pursuitId} href={pursuitAddress(pursuitId)} variant="outlined">
          {t(ownerId === user.id ? 'mine' : 'theirs', { owner, stage: t(`stages.${stage}`) })}
        </Button>
      ))}
      {mayStart && (
        <>
          <Form
            route="POST /workbenches/pursuit/follow"
            values={{ ids: [id] }}
            submit={t('follow')}
            done={t('followed')}
            button={{ variant: 'contained' }}
          />
          <Button href={handOnAddress([id], from)} variant="outlined">
            {t('hand.title')}
          </Button>
        </>
      )}
    </>
  );
}

/** For the selected rows of a list of notices. */
export async function FollowSelected({ user }: { user: UserInfo }): Promise<ReactNode> {
  if (!may(user, 'pursuit:add')) return null;
  const [t, from] = await Promise.all([getTranslations('pursuits'), currentAddress()]);
  return (
    <>
      <SelectionForm
        route="POST /workbenches/pursuit/follow"
        submit={t('follow')}
        done={t('followed')}
        button={{ size: 'small', variant: 'outlined' }}
      />
      <HandOnSelected from={from}>{t('hand.title')}</HandOnSelected>
    </>
  );
}
