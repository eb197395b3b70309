import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Item, Items } from '@/components/ui/items';
import { Panel } from '@/components/ui/panel';
import type { Binding } from '@/lib/contract/sign-on';
import { formatDay } from '@/lib/domain/time';
import { signOnAddress } from '@/lib/web/addresses';

export function Bindings({ phone, bindings }: { phone: string; bindings: Binding[] }): ReactNode {
  const t = useTranslations('account.binding');
  return (
    <Panel>
      <Items>
        <Item title={t('phone')} details={[phone, t('phoneHint')]} />
        {bindings
          .filter(({ provider, ready, bound }) => ready || bound || provider === 'wechat')
          .map((binding) => (
            <BindingItem key={binding.provider} {...binding} />
          ))}
      </Items>
    </Panel>
  );
}

function BindingItem({ provider, name, ready, bound }: Binding): ReactNode {
  const t = useTranslations('account.binding');
  const bind = ready && (
    <Button
      component="a"
      variant="outlined"
      size="small"
      href={signOnAddress(provider, { redirect: '/account/settings/binding', own: true })}
    >
      {t('bind')}
    </Button>
  );
  const unbind = (
    <Form
      route="DELETE /account/bindings/{provider}"
      values={{ provider }}
      dialog={{ opener: t('unbind'), title: t('unbind'), text: t('unbindText', { name }) }}
      button={{ size: 'small' }}
      submit={t('unbindSubmit')}
      done={t('unbound')}
    />
  );
  const state = bound
    ? [bound.nickname, t('boundOn', { day: formatDay(bound.boundAt) })]
    : [ready ? t('notBound') : null];
  return <Item title={name} details={[...state, ready ? null : t('notSetUp')]} action={bound ? unbind : bind} />;
}
