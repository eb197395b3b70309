import { createTranslator } from 'use-intl/core';
import { Recent } from './recent';
import { fromJson, type Json } from './json';
import type { Locale } from '@/lib/domain/locales';
import { messages, type MessageKey, type Wording } from '@/messages';

export type Translate = (key: MessageKey, values?: Wording['values']) => string;

type Translator = Translate & { has(key: string): boolean };

const translators = new Map<Locale, Translator>();

function translatorOf(locale: Locale): Translator {
  const translator = translators.get(locale) ?? newTranslator(locale);
  translators.set(locale, translator);
  return translator;
}

/** A message with no values always reads the same, and is worded only once. */
function newTranslator(locale: Locale): Translator {
  const translate = createTranslator({
    locale,
    messages: messages[locale],
    timeZone: 'Asia/Shanghai',
  }) as unknown as Translator;
  const worded = new Recent<string>(5000);
  const t: Translate = (key, values) =>
    values ? translate(key, values) : (worded.get(key) ?? worded.set(key, translate(key)));
  return Object.assign(t, { has: translate.has });
}

export const translatorFor: (locale: Locale) => Translate = translatorOf;

export function isMessageKey(text: string): text is MessageKey {
  return /^\w+(\.\w+)+$/.test(text) && translatorOf('en').has(text);
}

/** Puts a column of wording into the reader's language. */
export function sayStored(t: Translate, stored: Json<Wording> | null): string | null {
  if (!stored) return null;
  const { key, values } = fromJson(stored);
  return t(key, values);
}
