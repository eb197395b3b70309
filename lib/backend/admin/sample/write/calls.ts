import { formatDay, type StatedTime } from '@/lib/domain/time';
import type { Purchase } from '../invent/purchase';
import type { Random } from '../invent/random';
import { OTHER_NEEDS } from '../invent/subjects';
import { contacts, formTable, inYuan, lines, sections, table, termOf, wanFigure, written, type Draft } from './html';
import { conditions, datedTerms } from './terms';

export interface Deadlines {
  documents: StatedTime;
  bids: StatedTime;
}

export function intention(random: Random, purchase: Purchase): Draft {
  const { buyer, name, subject, budget, calledOn } = purchase;
  const month = written(formatDay(calledOn)).slice(0, 8);
  const others = random.shuffled(OTHER_NEEDS).slice(0, random.pick([0, 0, 1, 2]));
  const rows = [
    [random.chance(0.5) ? name : name.slice(buyer.name.length), subject.need, wanFigure(budget), month],
    ...others.map((other) => [other, `${other}，具体要求以采购文件为准`, random.between(8, 60), month]),
  ];
  return {
    title: `${buyer.name}${month}政府采购意向`,
    html:
      lines(`为便于供应商及时了解政府采购信息，现将${buyer.name}${month}采购意向公开如下：`) +
      table(
        ['序号', '采购项目名称', '采购需求概况', '预算金额（万元）', '预计采购时间'],
        rows.map((row, index) => [index + 1, ...row]),
      ) +
      lines('本次公开的采购意向是本单位政府采购工作的初步安排，具体情况以相关采购公告和采购文件为准。'),
  };
}

export function tender(random: Random, purchase: Purchase, day: StatedTime, deadlines: Deadlines): Draft {
  const { name, method, subject, budget } = purchase;
  const [file, bid] = method === '公开招标' ? ['招标文件', '投标文件'] : ['采购文件', '响应文件'];
  const qualifications = lines(
    '1.满足《中华人民共和国政府采购法》第二十二条规定；',
    `2.落实政府采购政策需满足的资格要求：本项目${random.chance(0.3) ? '' : '不'}专门面向中小企业采购；`,
    `3.本项目的特定资格要求：${subject.network ? '具有基础电信业务经营许可证或增值电信业务经营许可证' : '无'}；`,
    ...conditions(purchase),
    `本项目${random.chance(0.25) || purchase.lots.some(({ won }) => won.partner) ? '' : '不'}接受联合体投标。`,
  );
  return {
    title: `${name}${method}公告`,
    html: sections(
      ['项目基本情况', basics(random, purchase) + lotTable(purchase)],
      ['申请人的资格要求', qualifications],
      [`获取${file}`, lines(`时间：${written(day)}至${written(deadlines.documents)}`, '方式：线上获取', '售价：0元')],
      [`${bid}提交`, lines(`截止时间：${written(deadlines.bids)}（北京时间）`, '地点：电子交易平台')],
      ['开启', lines(`开标时间：${written(deadlines.bids)}（北京时间）`)],
      [
        '其他补充事宜',
        lines(
          `投标保证金：${inYuan(Math.round(budget / 1_000_000) * 10_000)}`,
          ...datedTerms(purchase, deadlines.bids),
        ),
      ],
      contacts(purchase),
    ),
  };
}

function basics(random: Random, purchase: Purchase): string {
  const { number, name, method, budget, subject } = purchase;
  const pairs: [string, string][] = [
    ['项目编号', number],
    ['项目名称', name],
    ['采购方式', method],
    ['预算金额', random.chance(0.5) ? inYuan(budget) : `${wanFigure(budget)}万元`],
    ['合同履行期限', termOf(purchase)],
  ];
  const facts = random.chance(0.35) ? formTable(...pairs) : lines(...pairs.map((pair) => pair.join('：')));
  return facts + lines(`采购需求：${subject.need}。`);
}

function lotTable({ lots }: Purchase): string {
  const rows = lots.flatMap(({ mark, name, budget }) => (mark ? [[mark, name, '1项', wanFigure(budget)]] : []));
  return rows.length > 0 ? table(['包号', '标的名称', '数量', '预算金额（万元）'], rows) : '';
}

export function correction(random: Random, purchase: Purchase, before: StatedTime, after: StatedTime): Draft {
  const { name, number, calledOn } = purchase;
  const change = random.chance(0.5)
    ? lines(`原投标截止时间：${written(before)}，现更正为：${written(after)}。`)
    : table(['序号', '更正项', '更正前内容', '更正后内容'], [[1, '投标截止时间', written(before), written(after)]]);
  const original = [
    ...(random.chance(0.85) ? [`原公告的采购项目编号：${number}`] : []),
    `原公告的采购项目名称：${name}`,
    `首次公告日期：${written(formatDay(calledOn))}`,
  ];
  return {
    title: random.pick([`${name}更正公告`, `关于${name}的延期公告`]),
    html: sections(
      ['项目基本情况', lines(...original)],
      ['更正信息', lines('更正事项：采购公告', '更正内容：') + change + lines('其他内容不变。')],
      contacts(purchase),
    ),
  };
}
