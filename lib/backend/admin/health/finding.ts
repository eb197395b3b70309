import type { Wording } from '@/messages';

/** What one of the doctor's checks found. A warning or a fault says what to do. */
export interface Finding extends Wording {
  level: 'fine' | 'warning' | 'fault';
}

const finding =
  (level: Finding['level']) =>
  (key: Wording['key'], values?: Wording['values']): Finding => ({ level, key, values });

export const fine = finding('fine');
export const warning = finding('warning');
export const fault = finding('fault');
