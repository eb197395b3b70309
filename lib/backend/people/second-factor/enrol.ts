import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { ActorContext } from '@/lib/backend/access/handler';
import { refuseTokens } from '@/lib/backend/access/sessions';
import { seal, unseal } from '@/lib/backend/platform/config/sealing';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SecondFactorOffer } from '@/lib/contract/second-factor';
import { makeRecoveryCodes, purposeOf, stepOf, storeRecoveryCodes, wrongCode } from './codes';

type Secrets = Pick<SecondFactorOffer, 'secret' | 'recoveryCodes'>;

const alreadyEnrolled = (): Failure => new Failure('conflict', { key: 'secondFactor.alreadyEnrolled' });

/** A session keeps its offer, so that leaving for the authenticator app and coming back changes nothing. */
async function secretsFor(context: ActorContext): Promise<Secrets> {
  const {
    db,
    settings,
    actor: { userId, sessionId },
  } = context;
  refuseTokens(context);
  if (await db.selectFrom('secondFactors').select('userId').where('userId', '=', userId).executeTakeFirst())
    throw alreadyEnrolled();
  const fresh: Secrets = { secret: new Secret().base32, recoveryCodes: makeRecoveryCodes() };
  const sealed = seal(settings, purposeOf(userId), JSON.stringify(fresh));
  const { factorOffer } = await db
    .updateTable('sessions')
    .set(({ fn, val }) => ({ factorOffer: fn.coalesce('factorOffer', val(sealed)) }))
    .where('id', '=', sessionId)
    .returning('factorOffer')
    .executeTakeFirstOrThrow();
  const kept = unseal(settings, purposeOf(userId), factorOffer ?? '');
  if (!kept) throw new Failure('sessionExpired');
  return JSON.parse(kept) as Secrets;
}

export async function offerFor(context: ActorContext): Promise<SecondFactorOffer> {
  const secrets = await secretsFor(context);
  const uri = new TOTP({
    secret: secrets.secret,
    issuer: context.t('common.productName'),
    label: context.actor.phone,
  }).toString();
  return { ...secrets, uri, qrCode: `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 2, pixelSize: 1 }))}` };
}

/** Checks the code now, and gives the writes that enrol. */
export async function prepareEnrolment(context: ActorContext, typed: string): Promise<(tx: Db) => Promise<void>> {
  const { userId } = context.actor;
  const { secret, recoveryCodes } = await secretsFor(context);
  const lastStep = stepOf(secret, typed);
  if (lastStep === null) throw wrongCode();
  return async (tx) => {
    const stored = await tx
      .insertInto('secondFactors')
      .values({ userId, lastStep, sealed: seal(context.settings, purposeOf(userId), secret) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('userId')
      .executeTakeFirst();
    if (!stored) throw alreadyEnrolled();
    await storeRecoveryCodes(tx, userId, recoveryCodes);
    await tx.updateTable('sessions').set({ factorOffer: null }).where('userId', '=', userId).execute();
  };
}
