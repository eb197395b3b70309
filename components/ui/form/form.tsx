'use client';

import type { ButtonProps } from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { useActionState, useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { Input, Route } from '@/lib/contract';
import { toQuery, toRequest } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';
import { plainSubmit } from '@/lib/web/form/plain-submit';
import { PLAN_FIELD, revelationIn, type Plan } from '@/lib/web/form/submission';
import { Progress } from '../progress';
import { Buttons } from './buttons';
import { holdEnterWhileComposing } from './composition';
import { DialogButton } from './dialog';
import { Field } from './field';
import styles from './form.pcss';
import { RefusalNote } from './refusal-note';
import { Revealed } from './revealed';
import type { FieldSpec, FieldValue } from './types';
import { useSubmit, type SubmitOptions } from './use-submit';

type Look = Pick<
  ButtonProps,
  'variant' | 'size' | 'color' | 'fullWidth' | 'startIcon' | 'disabled' | 'aria-label' | 'title'
>;

export interface FormProps<R extends Route> extends SubmitOptions, Pick<Plan, 'next' | 'done' | 'reveal'> {
  route: R;
  /** For a button that stands outside it. */
  id?: string;
  values?: Partial<Input<R>>;
  /** With none, the form is just its button. */
  fields?: FieldSpec[];
  /** Without it the form has no button, and is sent by those that name its `id`. */
  submit?: ReactNode;
  /** The look of the button that the page shows: the one that sends, or the one that opens the dialog. */
  button?: Look;
  /** Puts the form into a dialog. With `text` and no fields, that is a confirmation. */
  dialog?: { opener: string; title: string; text?: string };
  /** Stands between the fields and the button. */
  children?: ReactNode;
}

/** The one form: it sends its fields to a call of the contract, with or without script, and shows what was refused. */
export function Form<R extends Route>(props: FormProps<R>): ReactNode {
  const { fields = [], dialog, button, children } = props;
  const t = useTranslations('ui');
  const dialogId = useId();
  const plan = planOf(props);
  const [outcome, plainAction] = useActionState(plainSubmit, null);
  const refusal = outcome && 'failure' in outcome ? outcome : null;
  const [revealed, reveal] = useState(outcome && 'secret' in outcome ? outcome : null);
  const [timesClosed, setTimesClosed] = useState(0);
  const isBare = fields.length === 0 && !dialog && !children;
  const { submit, check, busy, uploaded, failure, problems, forget } = useSubmit(plan, {
    ...props,
    quiet: !isBare,
    refused: refusal?.failure ?? null,
    onDone(data) {
      if (dialog) {
        if (plan.reveal) reveal(revelationIn(plan, data));
        else (document.getElementById(dialogId) as HTMLDialogElement | null)?.close();
      }
      props.onDone?.(data);
    },
  });
  const typed = timesClosed === 0 ? refusal?.typed : null;
  const upload = useUploadTarget(plan, fields);
  const isShownAtFields = Object.keys(failure?.fields ?? { '': '' }).every((name) =>
    fields.some((field) => field.name === name),
  );

  /** What was typed and abandoned must not greet the next opening. */
  function startAfresh(): void {
    reveal(null);
    forget();
    setTimesClosed((times) => times + 1);
  }

  const form = (
    <form
      key={timesClosed}
      className={styles.form}
      id={props.id}
      noValidate
      data-bare={isBare || undefined}
      hidden={!props.submit && !refusal}
      {...(upload ?? { action: plainAction })}
      onSubmit={submit}
      onKeyDown={holdEnterWhileComposing}
      // A problem that went only on blur would move the button from under the click.
      onInput={({ currentTarget, target }) => {
        const { name } = target as HTMLInputElement;
        if (problems[name]) check(currentTarget, name);
      }}
      onBlur={({ currentTarget, target }) => check(currentTarget, target.getAttribute('name') ?? '')}
    >
      {upload ? hiddenValues(plan) : <input type="hidden" name={PLAN_FIELD} value={JSON.stringify(plan)} />}
      {dialog?.text && <p>{dialog.text}</p>}
      {failure && !isShownAtFields && (!isBare || refusal) && <RefusalNote failure={failure} />}
      {fields.map((field) => (
        <Field
          key={`${field.name}:${field.label}:${String(field.value)}`}
          field={{ ...field, value: (typed?.[field.name] as FieldValue) ?? field.value }}
          problem={problems[field.name]}
        />
      ))}
      {children}
      {uploaded !== null && <Progress label={t('uploading')} share={uploaded} />}
      {props.submit && (
        <Buttons dialogId={dialog && dialogId} look={dialog ? undefined : button} {...{ isBare, busy }}>
          {props.submit}
        </Buttons>
      )}
    </form>
  );
  if (!dialog) return form;
  return (
    <>
      <DialogButton dialogId={dialogId} does="show-modal" {...button}>
        {dialog.opener}
      </DialogButton>
      <dialog
        className={styles.dialog}
        id={dialogId}
        aria-labelledby={`${dialogId}title`}
        open={outcome ? true : undefined}
        onClose={startAfresh}
        // Inside the Data Grid, these keys would move between cells.
        onKeyDown={(event) => event.stopPropagation()}
        suppressHydrationWarning
      >
        <h2 id={`${dialogId}title`}>{dialog.title}</h2>
        {revealed ? <Revealed text={plan.reveal?.text} {...revealed} /> : form}
      </dialog>
    </>
  );
}

function planOf<R extends Route>({ route, values, next, done, reveal, fields = [] }: FormProps<R>): Plan {
  const named = (kind: FieldSpec['kind']): string[] =>
    fields.flatMap((field) => (field.kind === kind ? field.name : []));
  return {
    route,
    values,
    next,
    done,
    reveal,
    lists: [...named('checkboxes'), ...named('multi')],
    flags: named('checkbox'),
    secrets: named('password'),
  };
}

/** Where a form with a file goes when there is no script. */
function useUploadTarget({ route, values, next, done }: Plan, fields: FieldSpec[]): ComponentProps<'form'> | null {
  const from = usePathname();
  if (!fields.some(({ kind }) => kind === 'file')) return null;
  const query = toQuery({ call: toRequest(route, values).address, from, next, done });
  return { action: `${BASE_PATH}/api/plain-upload${query}`, method: 'post', encType: 'multipart/form-data' };
}

function hiddenValues({ values = {} }: Plan): ReactNode {
  return Object.entries(values).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={String(value ?? '')} />
  ));
}
