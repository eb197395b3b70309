import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { BASE_PATH } from '@/lib/domain/wire';
import { sendFromBrowser } from '@/lib/web/client';
import { emit } from '@/lib/web/events';
import { inputOf, nextAddress, type FormInput, type Plan } from '@/lib/web/form/submission';
import type { Failed } from '@/lib/web/replies';
import { useNavigation } from '../busy';

export type Problems = Record<string, string | undefined>;

export interface SubmitOptions {
  /** Loads the next page afresh, as after signing in or out. */
  reload?: boolean;
  /** Leaves the page as it is, for a call that changes nothing on it. */
  stay?: boolean;
  /** Ignores a second submission within this many milliseconds. */
  throttle?: number;
  /** Checks the input when a field is left, and before sending. Only a client component can pass it. */
  validate?(input: FormInput): Problems;
  /** Only a client component can pass it. */
  onDone?(data: unknown): void;
}

interface Submission {
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
  check(form: HTMLFormElement, name: string): void;
  /** Takes the last refusal away. */
  forget(): void;
  busy: boolean;
  uploaded: number | null;
  failure: Failed | null;
  problems: Problems;
}

/** Sends a form through the gateway, once there is script. Its fields are left as they were typed. */
export function useSubmit(
  plan: Plan,
  {
    reload,
    stay,
    throttle = 0,
    validate,
    onDone,
    quiet,
    refused,
  }: SubmitOptions & { quiet: boolean; refused: Failed | null },
): Submission {
  const navigation = useNavigation();
  const t = useTranslations('ui');
  const lastSent = useRef(-Infinity);
  const [sending, setSending] = useState(false);
  const [uploaded, setUploaded] = useState<number | null>(null);
  const [failure, setFailure] = useState(refused);
  const [problems, setProblems] = useState<Problems>(refused?.fields ?? {});
  const busy = sending || navigation.pending;
  const rowButtons = useRef<HTMLButtonElement[]>([]);
  useEffect(() => {
    if (!busy) for (const button of rowButtons.current.splice(0)) button.disabled = false;
  }, [busy]);

  function check(form: HTMLFormElement, name: string): void {
    if (!validate) return;
    const problem = validate(inputOf(plan, new FormData(form)))[name];
    setProblems((before) => ({ ...before, [name]: problem }));
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const form = event.currentTarget;
    const pressed = event.nativeEvent.submitter as HTMLButtonElement | null;
    const input = inputOf(plan, new FormData(form));
    // A row's button brings its own value. Only that button waits for the reply, so the next row can be sent meanwhile.
    const rowButton = pressed?.name ? pressed : null;
    if (rowButton) input[rowButton.name] = rowButton.value;
    const found = validate?.(input) ?? {};
    if (Object.values(found).some(Boolean)) return showProblems(form, found);
    if ((busy && !rowButton) || event.timeStamp - lastSent.current < throttle) return;
    lastSent.current = event.timeStamp;
    if (rowButton) {
      rowButton.disabled = true;
      rowButtons.current.push(rowButton);
    }

    setSending(true);
    const stale = await changedFile(form);
    if (stale) {
      stale.value = '';
      setSending(false);
      setFailure(null);
      return showProblems(form, { [stale.name]: t('fileChanged') });
    }
    const reply = await sendFromBrowser(plan.route, bodyOf(input) as FormData, { quiet, onProgress: setUploaded });
    setUploaded(null);
    setFailure(reply.success ? null : reply);
    showProblems(form, reply.fields ?? {});
    if (reply.success && reload) return loadAfresh(plan.next && nextAddress(plan.next, reply.data));
    setSending(false);
    if (!reply.success) return;

    for (const input of form.querySelectorAll<HTMLInputElement>('[type=password], [type=file]')) input.value = '';
    if (plan.done) emit('toast', { severity: 'success', text: plan.done });
    onDone?.(reply.data);
    if (plan.next) navigation.open(nextAddress(plan.next, reply.data));
    else if (!stay) navigation.refresh();
  }

  function showProblems(form: HTMLFormElement, found: Problems): void {
    setProblems(found);
    [...form.querySelectorAll<HTMLInputElement>('[name]')].find(({ name }) => found[name])?.focus();
  }

  function forget(): void {
    setFailure(null);
    setProblems({});
  }

  return { submit, check, forget, busy, uploaded, failure, problems };
}

/** A browser will not send a file that was saved again since it was chosen, and reports that as a network error. */
async function changedFile(form: HTMLFormElement): Promise<HTMLInputElement | undefined> {
  for (const input of form.querySelectorAll<HTMLInputElement>('[type=file]')) {
    try {
      await input.files?.[0]?.slice(0, 1).arrayBuffer();
    } catch {
      return input;
    }
  }
  return undefined;
}

function loadAfresh(address: string | undefined): void {
  window.scrollTo(0, 0);
  // A link's anchor never reaches the server, but the browser carries it along to the sign-in page.
  if (address) window.location.assign(BASE_PATH + address + (address.includes('#') ? '' : window.location.hash));
  else window.location.reload();
}

function bodyOf(input: FormInput): FormInput | FormData {
  if (!Object.values(input).some((value) => value instanceof File)) return input;
  const body = new FormData();
  for (const [name, value] of Object.entries(input)) body.append(name, value instanceof File ? value : String(value));
  return body;
}
