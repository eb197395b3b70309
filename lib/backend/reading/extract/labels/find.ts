import { type Label, labelPattern, type Page } from '../document/page';
import { kindOfSum, SUM_LABEL, type SumKind } from './sums';
import { anchored } from '../values/patterns';

export interface SumLabel extends Label {
  kind: SumKind;
}

const SUM_LABELS = anchored(
  labelPattern(
    `${SUM_LABEL}(?:(?:\\(万?元\\))?/(?:费率|折扣率?|下浮率|最高限价)|(?:\\([^()]{1,8}\\))?[及和](?:资金)?来源)?`,
  ),
  /[价额算率]|上限|[合总]计|经费|资金|费用|规模|折扣|建安|计划投/g,
  20,
);
/** A vague label may be explained in brackets: `规模(估算价)`. */
const NOTE = /\(([^()]+)\)/;
/** `报价不得超过50万元` states a ceiling. */
const AT_MOST = /(?<=报价|总价)(?:最高)?不[得能可](?:超[过出]|高于)|(?<=经费|费用|总价)控制在/y;
const found = new WeakMap<Page, SumLabel[]>();

/** Every label of a sum on a page, found once. */
export function sumLabels(page: Page): SumLabel[] {
  const labels =
    found.get(page) ??
    page
      .labels(SUM_LABELS, false, (rest) => (kindOfSum(rest) ?? 'price') !== 'price')
      .flatMap((label) => {
        const own = kindOfSum(label.text.replace(/\([^()]*\)|\/.*/g, ''));
        const noted = own && own !== 'cost' ? null : kindOfSum(NOTE.exec(label.text)?.[1] ?? '');
        const isBounded = (own ?? 'price') === 'price' && page.matchAt(AT_MOST, label.end);
        const kind = isBounded ? 'ceiling' : noted && noted !== 'price' ? noted : own;
        return kind ? Object.assign(label, { kind }) : [];
      });
  found.set(page, labels);
  return labels;
}
