import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import type { ConfigControl, ConfigEntryView, ConfigGroupView } from '@/lib/contract/config';

const KINDS: Record<ConfigControl, FieldSpec['kind']> = {
  switch: 'checkbox',
  number: 'number',
  text: 'text',
  list: 'textarea',
  secret: 'password',
};

/** One group of the typed config as a form. It knows no entry by name. */
export function GroupForm({
  group,
  editable,
  children,
}: {
  group: ConfigGroupView;
  editable: boolean;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations('config');
  const { name, title, entries } = group;

  function fieldOf({ name, control, label, help, value, initial, changed }: ConfigEntryView): FieldSpec {
    const isSecret = control === 'secret';
    return {
      ...{ name, label, kind: KINDS[control], rows: 3 },
      value: Array.isArray(value) ? value.join('\n') : value,
      hint: control === 'number' ? t('withDefault', { help, initial: String(initial) }) : help,
      placeholder: isSecret && changed ? t('secretKept') : undefined,
      // Or the browser fills in the administrator's own account.
      autoComplete: isSecret ? 'new-password' : 'off',
    };
  }

  const reset = editable && entries.some(({ changed }) => changed) && (
    <Form
      route="POST /sysConfig/reset"
      values={{ group: name }}
      dialog={{ opener: t('reset'), title: t('reset'), text: t('resetText', { title }) }}
      button={{ size: 'small' }}
      submit={t('resetSubmit')}
      done={t('applied')}
    />
  );
  return (
    <Panel id={name} title={title} actions={reset}>
      <Form
        route="POST /sysConfig/edit"
        values={{ group: name }}
        fields={entries.map(fieldOf)}
        submit={t('save')}
        button={{ disabled: !editable }}
        done={t('applied')}
      >
        {entries
          .filter(({ unreadable }) => unreadable)
          .map(({ name, label }) => (
            <Note key={name} severity="warning">
              {t('unreadable', { label })}
            </Note>
          ))}
      </Form>
      {children}
    </Panel>
  );
}
