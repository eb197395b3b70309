import { formatYuan } from '@/lib/domain/money';
import type { StatedTime } from '@/lib/domain/time';
import { inventPerson } from '../invent/cast';
import type { Offer, Purchase, PurchaseLot } from '../invent/purchase';
import type { Random } from '../invent/random';
import { contacts, formTable, inYuan, lines, sections, table, termOf, wanFigure, written, type Draft } from './html';

const heading = ({ number, name }: Purchase): [string][] => [[`项目编号：${number}`], [`项目名称：${name}`]];

const bidder = ({ supplier, partner }: Offer): string =>
  partner ? `${supplier.name}（牵头人）、${partner.name}（联合体成员）` : supplier.name;

export function candidates(purchase: Purchase): Draft {
  const rankings = purchase.lots.map(({ mark, won, lost }) => {
    const rows = [won, ...lost].map((offer, index) => [index + 1, bidder(offer), formatYuan(offer.amount)]);
    return (mark ? lines(`${mark}：`) : '') + table(['排名', '中标候选人名称', '投标报价（元）'], rows);
  });
  return {
    title: `${purchase.name}中标候选人公示`,
    html: sections(
      ...heading(purchase),
      ['评标情况', rankings.join('')],
      ['公示期', lines('自本公示发布之日起3日。对评标结果有异议的，请在公示期内书面提出。')],
      contacts(purchase),
    ),
  };
}

/** The award of these lots, which need not be all of the purchase's. */
export function award(random: Random, purchase: Purchase, lots: PurchaseLot[]): Draft {
  const { name, method, subject } = purchase;
  const which = lots.length < purchase.lots.length ? `（${lots.map(({ mark }) => mark).join('、')}）` : '';
  const { goods } = subject;
  const bought = goods
    ? table(
        ['名称', '品牌', '规格型号', '数量'],
        lots.map((lot) => [lot.name, goods.brand, goods.model, '1批']),
      )
    : lines(`服务范围：${subject.need}。`, `服务期限：${termOf(purchase)}`);
  return {
    title: `${name}${which}${method === '公开招标' ? random.pick(['中标公告', '中标（成交）结果公告']) : '成交公告'}`,
    html: sections(
      ...heading(purchase),
      ['中标（成交）信息', random.chance(0.5) ? winnersInLines(lots) : winnersInTable(lots)],
      ['主要标的信息', bought],
      ['评审专家名单', lines([1, 2, 3].map(() => inventPerson(random)).join('、'))],
      ['代理服务收费标准及金额', lines(`代理服务费：${random.between(30, 280) * 100}元，由中标供应商支付。`)],
      contacts(purchase),
    ),
  };
}

function winnersInLines(lots: PurchaseLot[]): string {
  return lines(
    ...lots.flatMap(({ mark, won }) => [
      ...(mark ? [`${mark}：`] : []),
      `供应商名称：${bidder(won)}`,
      `供应商地址：${won.supplier.address}`,
      `中标（成交）金额：${wanFigure(won.amount)}（万元）`,
    ]),
  );
}

function winnersInTable(lots: PurchaseLot[]): string {
  return table(
    [lots.some(({ mark }) => mark) ? '包号' : '序号', '供应商名称', '供应商地址', '中标（成交）金额（元）'],
    lots.map(({ mark, won }) => [mark ?? 1, bidder(won), won.supplier.address, formatYuan(won.amount)]),
  );
}

export function failure(random: Random, purchase: Purchase): Draft {
  const reason = random.pick([
    '通过符合性审查的供应商不足三家',
    '供应商的报价均超过了采购预算',
    '采购需求发生重大变化',
  ]);
  return {
    title: `${purchase.name}${random.pick(['废标公告', '终止公告', '流标公告'])}`,
    html: sections(...heading(purchase), ['项目终止的原因', lines(`${reason}，本次采购终止。`)], contacts(purchase)),
  };
}

export function contract(random: Random, purchase: Purchase, lot: PurchaseLot, signedOn: StatedTime): Draft {
  const { name, number, buyer, key, lots } = purchase;
  const terms: [string, string][] = [
    ['采购人（甲方）', buyer.name],
    ['供应商（乙方）', lot.won.supplier.name],
    ['主要标的名称', lot.name],
    ['合同金额', inYuan(lot.won.amount)],
    ['履约期限', termOf(purchase)],
    ['合同签订日期', written(signedOn)],
  ];
  return {
    title: `${name}${lot.mark ? `（${lot.mark}）` : ''}合同公告`,
    html: sections(
      [`合同编号：HT${signedOn.replaceAll('-', '')}${key}${lots.indexOf(lot)}`],
      ...heading(purchase).filter(([line]) => !line.includes(number) || random.chance(0.8)),
      ['合同主要信息', random.chance(0.5) ? formTable(...terms) : lines(...terms.map((term) => term.join('：')))],
    ),
  };
}
