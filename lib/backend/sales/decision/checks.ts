import { idFrom } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { judgeCondition } from '@/lib/backend/reading/credentials/judge';
import { asksTrackRecord } from '@/lib/backend/reading/extract/terms/conditions';
import { AUTHORISATION } from '@/lib/backend/reading/extract/terms/wordings';
import type { CompanyRecord } from '@/lib/backend/records/holdings/record';
import type { Check } from '@/lib/contract/decision';
import type { FactName } from '@/lib/contract/facts';
import { formatWan } from '@/lib/domain/money';
import type { Call } from './call';

const WORST_FIRST: Check['verdict'][] = ['unmet', 'check', 'met'];

/** Each condition of a call, held against the company record. `contracts` counts ours that may do as past work. */
export function checksOf(call: Call, record: CompanyRecord, contracts: number, t: Translate): Check[] {
  const { facts } = call;
  const day = (facts.bidDeadline ?? call.publishedAt).slice(0, 10);
  // Whether a contract is of a like kind is the evaluators' judgement, so past work is never simply met.
  const pastWork = t('decision.notes.contracts', { count: contracts });
  const stated = call.conditions.map(({ text, amendmentId, isDoubted }, at): Check => {
    const { verdict, grounds } = judgeCondition(text, isDoubted ? [] : record.held, day);
    const notes = [
      amendmentId !== null && t('decision.notes.corrected'),
      isDoubted && t('decision.notes.reworded'),
      ...grounds.map(({ why, name }) => t(`decision.grounds.${why}`, { name })),
      asksTrackRecord(text) && pastWork,
    ];
    const note = [...new Set(notes)].filter(Boolean).join(t('decision.separator')) || null;
    return { key: idFrom(text), text, verdict, note, link: call.linkTo('qualifications', at) };
  });
  const check = (fact: FactName, text: string, verdict: Check['verdict'], note: string | null): Check => ({
    ...{ key: fact, text, verdict, note },
    link: call.linkTo(fact),
  });
  const others: Check[] = [];
  if (facts.trackRecordRequired && !facts.qualifications.some(asksTrackRecord)) {
    const sum = facts.trackRecordAmount ? formatWan(facts.trackRecordAmount) : 'none';
    others.push(check('trackRecordRequired', t('decision.terms.trackRecord', { sum }), 'check', pastWork));
  }
  if (facts.makerAuthorisation && !facts.qualifications.some((text) => AUTHORISATION.test(text)))
    others.push(check('makerAuthorisation', t('decision.terms.maker'), 'check', null));
  if (facts.smallFirmsOnly) {
    const admitsMedium = call.evidence.some(
      ({ fact, passage }) => fact === 'smallFirmsOnly' && /(?<!□)中/.test(passage),
    );
    const verdict =
      record.size === 'large' ? 'unmet' : record.size === 'small' || (record.size && admitsMedium) ? 'met' : 'check';
    others.push(
      check(
        'smallFirmsOnly',
        t('decision.terms.smallFirms'),
        verdict,
        t(`decision.notes.size.${record.size ?? 'unknown'}`),
      ),
    );
  }
  const { branchAllowed } = facts;
  if (record.standing === 'branch' || (record.standing === null && branchAllowed === false)) {
    const says = branchAllowed === null ? 'silent' : branchAllowed ? 'allowed' : 'barred';
    const verdict = record.standing === null || branchAllowed === null ? 'check' : branchAllowed ? 'met' : 'unmet';
    others.push(
      check(
        'branchAllowed',
        t(`decision.terms.branch.${says}`),
        verdict,
        t(`decision.notes.branch.${record.standing ? says : 'unknown'}`),
      ),
    );
  }
  return [...stated, ...others].sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
}
