import { regionPath, shortRegionName } from '@/lib/domain/regions';
import type { Random } from './random';

export interface Party {
  name: string;
  address: string;
  contact: string;
  phone: string;
}

/** An invented district of a real city, with all who buy and sell there. */
export interface Town {
  region: string;
  province: string;
  buyers: Party[];
  agencies: (Party & { initials: string })[];
  operators: Party[];
  firms: Party[];
}

// prettier-ignore
const PLACES: [city: string, district: string, initials: string][] = [
  ['3301', '青岚', 'QL'], ['3302', '澜屿', 'LY'], ['3201', '栖鹭', 'XL'], ['3205', '枕溪', 'ZX'],
  ['4401', '榕汐', 'RX'], ['4403', '鹏屿', 'PY'], ['3401', '庐澄', 'LC'], ['4201', '鹤汀', 'HT'],
  ['5101', '锦岫', 'JX'], ['3701', '泺岚', 'LL'], ['6101', '灞岫', 'BX'], ['3502', '鹭澄', 'LD'],
];

// prettier-ignore
const BUYERS = [
  '新区大数据发展中心', '新区管理委员会', '新区公安分局', '新区教育局', '新区应急管理局', '新区人民医院',
  '职业技术学院', '交通投资集团有限公司',
];
const OPERATORS = ['中国移动通信集团{}有限公司', '中国电信股份有限公司{}', '中国联合网络通信有限公司{}'];
const BRANDS = '云砚 数岚 星榆 睿帆 澄宇 砺盾 知衡 联岫 拓澜 极杉 谷川 朗樾'.split(' ');
const TRADES = ['信息技术有限公司', '网络科技有限公司', '系统集成有限公司', '数据科技股份有限公司'];
const NATIONAL_FIRMS = ['岚图数联（北京）科技有限公司', '上海砚海软件股份有限公司', '深圳市栖云智算技术有限公司'];
const STREETS = ['文澜路', '科创大道', '望湖街', '启航路', '梧桐巷'];

export function inventPerson(random: Random): string {
  return (
    random.pick([...'赵钱孙李周吴郑王冯陈沈韩杨朱秦许']) +
    random.pick('知远 若岚 景行 思齐 雨桐 明澈 书宁 亦航'.split(' '))
  );
}

export function inventTowns(random: Random): Town[] {
  const party = (name: string, area: string): Party => ({
    name,
    address: `${area}${random.pick(STREETS)}${random.between(1, 399)}号`,
    contact: inventPerson(random),
    // No exchange begins with 0, so nobody is ever called by mistake.
    phone: `0100-0000${random.between(1000, 9999)}`,
  });
  const national = NATIONAL_FIRMS.map((name) => party(name, '高新技术产业园'));
  return PLACES.map(([code, district, initials]) => {
    const [province = '', city = ''] = regionPath(code).map(({ name }) => name);
    const local = (name: string): Party => party(name, `${city}${district}新区`);
    const firms = random
      .shuffled(BRANDS)
      .slice(0, 5)
      .map((brand) => local(shortRegionName(city) + brand + random.pick(TRADES)));
    return {
      region: province + city,
      province: shortRegionName(province),
      buyers: BUYERS.map((ending) => local(city + district + ending)),
      agencies: [
        { ...local(`${shortRegionName(province)}${district}招标代理有限公司`), initials: `${initials}ZB` },
        { ...local(`${city}${district}新区政府采购中心`), initials: `${initials}CG` },
      ],
      operators: OPERATORS.map((form) =>
        local(`${form.replace('{}', form.endsWith('{}') ? '' : shortRegionName(province))}${district}分公司`),
      ),
      firms: [...firms, ...national],
    };
  });
}
