import { RESTORED } from '@/lib/web/events';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const CONTROLS = 'main :is(input, textarea, select)[name]:not([type=password], [type=file], [type=hidden], dialog *)';

const isTick = (control: Control): control is HTMLInputElement => ['checkbox', 'radio'].includes(control.type);

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) {
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  }
  return isTick(control)
    ? control.checked !== control.defaultChecked
    : control.value !== (control as HTMLTextAreaElement).defaultValue;
}

/** Elements by what they are and which of their kind, so that they are found again on a page that has changed. */
function labelled<Found extends Element>(selector: string, labelOf: (element: Found) => string): Map<string, Found> {
  const found = new Map<string, Found>();
  for (const element of document.querySelectorAll<Found>(selector)) {
    let label = labelOf(element);
    while (found.has(label)) label += '+';
    found.set(label, element);
  }
  return found;
}

/** A form's hidden plan says which record it edits, so a draft never lands in another's form. */
const controls = (): Map<string, Control> =>
  labelled<Control>(CONTROLS, (control) => {
    const plan = control.form?.querySelector<HTMLInputElement>('[name=_plan]')?.value;
    return [plan, control.name, isTick(control) && control.value].join('|');
  });

const sections = (): Map<string, HTMLDetailsElement> =>
  labelled<HTMLDetailsElement>(
    'main details:not([data-dropdown])',
    (details) => details.firstElementChild?.textContent ?? '',
  );

/** Notes what the address does not hold: unsent fields and unfolded sections. The result puts them back. */
export function notePageState(): () => void {
  const drafts = [...controls()]
    .filter(([, control]) => isChanged(control))
    .map(([label, control]) => ({
      label,
      state: isTick(control) ? { checked: control.checked } : { value: control.value },
    }));
  const folds = [...sections()].map(([label, { open }]) => ({ label, state: { open } }));
  return () => {
    const now = new Map<string, Element>([...controls(), ...sections()]);
    for (const { label, state } of [...drafts, ...folds]) Object.assign(now.get(label) ?? {}, state);
    for (const { label } of drafts) now.get(label)?.dispatchEvent(new Event(RESTORED));
  };
}
