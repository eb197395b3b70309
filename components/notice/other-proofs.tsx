import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { Evidence } from '@/lib/contract/facts';
import type { NoticeDetail } from '@/lib/contract/notices';
import { descriptorOf } from '@/lib/domain/facts';
import { proofsOf } from '@/lib/domain/proofs';
import { BASE_PATH } from '@/lib/domain/wire';
import styles from './notice.pcss';
import { previewAddress } from '@/lib/domain/attachments';

/** The passages that the body cannot show: those of the title, the source's own fields and the attachments. */
export function OtherProofs({ notice }: { notice: NoticeDetail }): ReactNode {
  const t = useTranslations('notice');
  const proofs = proofsOf(notice).filter(
    ({ fact, anchor }) => !descriptorOf(fact).itemised && !notice.html.includes(`<span id="${anchor}">`),
  );
  const firsts = proofs.filter((proof, at) => proofs.findIndex(({ anchor }) => anchor === proof.anchor) === at);
  if (firsts.length === 0) return null;

  function origin({ where, attachment: part }: Evidence, anchor: string): ReactNode {
    const file = notice.attachments.find(({ name }) => part === name || part?.startsWith(`${name}/`));
    if (!file || !part) return t(`proof.where.${where}`);
    return (
      <a href={`${BASE_PATH}${previewAddress(file.id, { part })}#${anchor}`}>{t('proof.inFile', { name: part })}</a>
    );
  }

  return (
    <Panel title={t(notice.html ? 'proof.others' : 'proof.all')} className="no-print">
      <dl className={styles.proofs}>
        {firsts.map(({ fact, anchor }) => (
          <div key={anchor} id={anchor}>
            <dt>{t(`fields.${fact}`)}</dt>
            <dd>
              {proofs
                .filter((proof) => proof.anchor === anchor)
                .map((proof, at) => (
                  <div key={at}>
                    <q>{proof.passage}</q>
                    <small>{origin(proof, anchor)}</small>
                  </div>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
