/** A credential apart from how it is written: what it is, and its grade. */
export interface Credential {
  /** Equal for two wordings of the same thing. */
  key: string;
  /** Higher is better, on one scale. */
  grade: { scale: string; height: number } | null;
}

const SYSTEMS: [RegExp, string][] = [
  [/(?:ISO(?:\/IEC)?27001|GB\/T22080)|信息安全管理体系/, 'ISO27001'],
  [/ISO(?:\/IEC)?20000(?:-1)?|(?:信息技术|IT)服务管理体系/, 'ISO20000'],
  [/ISO900[01]|GB\/T19001|质量管理体系/, 'ISO9001'],
  [/ISO14001|GB\/T24001|环境管理体系/, 'ISO14001'],
  [/ISO45001|OHSAS18001|职业健康(?:安全)?管理体系/, 'ISO45001'],
];

const FIGURES = ['特', '一壹1', '二贰2', '三叁3', '四肆4', '五伍5'];
const GRADE =
  /(?<=CMMI|CS|DCMM)-?L?([1-5])级?|([特一二三四五壹贰叁肆伍1-5])级|([甲乙丙丁])级|([高中初])级(?!别)|(A{1,3}|[B-D])级/g;
/** On these scales five is the best. Elsewhere one is. */
const ASCENDING = /CMMI|DCMM|CS|等级保护|等保/;
const FILLERS =
  /[及或]?以上|含|中华人民共和国|国家|国际|合法|在?有效期?内?|注册在[^的]{2,8}的|注册|专业(?!承包)|执业|资格|资质|证书|认证|等级|副本|企业(?=资质)|[的证类本:《》“”"【】[\]()\s-]/g;

/** Half-width capitals with no blanks. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
}

export function credentialOf(written: string): Credential {
  let name = plain(written).replace(/\(含[^()]{0,8}\)/g, '');
  const [, level, figure, stem, rank, letters] = new RegExp(GRADE.source).exec(name) ?? [];
  const step = FIGURES.findIndex((forms) => forms.includes(level ?? figure ?? '?'));
  const grades = [
    step >= 0 && { scale: 'figure', height: ASCENDING.test(name) ? step : -step },
    stem && { scale: 'stem', height: -'甲乙丙丁'.indexOf(stem) },
    rank && { scale: 'rank', height: -'高中初'.indexOf(rank) },
    letters && { scale: 'letters', height: letters.startsWith('A') ? letters.length : -'ABCD'.indexOf(letters) },
  ];
  name = name.replace(GRADE, '');
  const systems = SYSTEMS.filter(([pattern]) => pattern.test(name));
  for (const [pattern] of systems) name = name.replace(new RegExp(`(?:${pattern.source})(?::20\\d\\d)?`, 'g'), '');
  // A speciality stands before or after its title, so the order of characters does not count.
  const rest = [...name.replace(FILLERS, '')].sort().join('');
  return { key: systems.map(([, system]) => system).join() + rest, grade: grades.find(Boolean) || null };
}

/** Whether a held grade is as good as the one asked for. Null where the two cannot be compared. */
export function isAsGood(held: Credential['grade'], asked: Credential['grade']): boolean | null {
  if (!asked) return true;
  return held?.scale === asked.scale ? held.height >= asked.height : null;
}
