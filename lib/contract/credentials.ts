import { z } from 'zod';
import { isStrongPassword } from '@/lib/domain/password';
import { isMobilePhone, normalizePhone } from '@/lib/domain/phone';
import type { MessageKey } from '@/messages';
import { flag, line, optional, says, text } from './fields';

/** A password as typed: it is never trimmed. */
export function typedPassword(whenEmpty: MessageKey): z.ZodString {
  return z.string(says(whenEmpty)).min(1, says(whenEmpty)).max(200);
}

export function newPassword(whenEmpty: MessageKey): z.ZodString {
  return typedPassword(whenEmpty).refine(isStrongPassword, says('password.rule'));
}

/** Forms send it; a program need not. */
export const confirmPassword = typedPassword('password.confirmRequired').optional();

export const mismatch = { ...says('password.mismatch'), path: ['confirmPassword'] };

export const mobilePhone = z
  .string(says('signIn.mobileInvalid'))
  .max(40)
  .transform(normalizePhone)
  .refine(isMobilePhone, says('signIn.mobileInvalid'));

export const personName = line(30);

export const browserToken = z.string().min(20).max(100).describe("A random secret that stays in one browser's cookie");

/** Names one attempt at sign-on, which only the browser that began it can go on with. */
export const attemptKey = z.object({ state: text(128), browserToken });

export const signOnReturn = attemptKey.extend({
  code: text(4000),
  iss: optional(text(500)).describe('As an OpenID provider sent it'),
  bridge: optional(flag).describe("The code came from DingTalk's bridge, not from its page"),
});

export const verifyCode = text(20)
  .transform((typed) => typed.normalize('NFKC').replace(/\s/g, ''))
  .describe('The code from the text message');
