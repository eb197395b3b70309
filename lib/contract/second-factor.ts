import { z } from 'zod';
import type { Calls } from './call';
import { id, listOf, noInput, noOutput, says } from './fields';

const codeRequired = says('secondFactor.codeRequired');

const typedCode = z.object({
  code: z.string(codeRequired).trim().min(1, codeRequired).max(40).describe("The app's six digits, or a recovery code"),
});

const status = z.object({
  enrolled: z.boolean(),
  required: z.boolean().describe('One of their roles requires it'),
  recoveryCodesLeft: z.int(),
});

const offer = z.object({
  secret: z.string(),
  uri: z.string().describe('An otpauth: address'),
  qrCode: z.string().describe('A data: address'),
  recoveryCodes: z.array(z.string()),
});

export type SecondFactorStatus = z.output<typeof status>;
export type SecondFactorOffer = z.output<typeof offer>;

const halfway = { access: 'signedIn', beforePasswordChange: true, beforeSecondFactor: true } as const;

export const secondFactorCalls = {
  'GET /account/secondFactor': { ...halfway, summary: "One's second factor", input: noInput, output: status },
  'POST /account/secondFactor/offer': {
    ...halfway,
    summary: 'A secret and recovery codes to enrol with. One session is always offered the same',
    input: noInput,
    output: offer,
  },
  'POST /account/secondFactor/enrol': {
    ...halfway,
    summary: 'Take the offer up, with a code made from its secret',
    input: typedCode,
    output: noOutput,
    logged: true,
  },
  'POST /account/secondFactor/verify': {
    ...halfway,
    summary: 'Finish signing in, with a code',
    input: typedCode,
    output: noOutput,
  },
  'POST /account/secondFactor/renew': {
    summary: "Replace one's recovery codes",
    access: 'signedIn',
    input: typedCode,
    output: z.object({ codes: z.string().describe('One a line') }),
    logged: true,
  },
  'POST /account/secondFactor/disable': {
    summary: "Remove one's second factor. Where a role requires it, a new one must then be enrolled",
    access: 'signedIn',
    input: typedCode,
    output: noOutput,
    logged: true,
  },
  'GET /sysSecondFactor/detail': {
    summary: 'The roles, and which of them require a second factor',
    access: 'config:query',
    input: noInput,
    output: z.object({
      roles: z.array(z.object({ id: z.string(), name: z.string() })),
      roleIds: z.array(z.string()),
    }),
  },
  'POST /sysSecondFactor/edit': {
    summary: 'Set the roles that require a second factor. It applies at once',
    access: 'config:edit',
    input: z.object({ roleIds: listOf(id, 200) }),
    output: noOutput,
    logged: true,
  },
} as const satisfies Calls;
