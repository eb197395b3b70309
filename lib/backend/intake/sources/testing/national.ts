import { ccgpBlockPage, ccgpImitation, ccgpPath } from './ccgp';
import { bodyWithFile, compactDay, escapeHtml, matching, type StandInNotice } from './notices';
import { html, json, pageOf, postedForm, type Imitation } from './stand-in';

export const ccgpSearchImitation: Imitation = {
  categories: ccgpImitation.categories,
  blockPage: ccgpBlockPage,
  answer(asked, notices) {
    if (asked.url.pathname !== '/bxsearch') return ccgpImitation.answer(asked, notices);
    const query = Object.fromEntries(asked.url.searchParams);
    const [from, to] =
      query.timeType === '6' ? [query.start_time, query.end_time].map((day) => day.split(':').join('-')) : [];
    const hits = matching(notices, { from, to, keyword: query.kw, provinceCode: query.zoneId?.split(' not ')[0] });
    const rows = pageOf(hits, Number(query.page_index), 20).map(
      (notice) => `<li><a href="${asked.url.origin}${ccgpPath(notice)}">${escapeHtml(notice.title)}</a><p>摘要</p>
        <span>${notice.publishedAt.replaceAll('-', '.')}:00 | 采购人：${notice.buyer} | 代理机构：青岚招标代理有限公司<br>
        <strong>公开招标公告</strong> | ${notice.province} | <strong></strong></span></li>`,
    );
    return html(
      `<p>共找到 <span>${hits.length}</span> 条</p><ul class="vT-srch-result-list-bid">${rows.join('')}</ul>`,
    );
  },
};

const ggzyPath = (notice: StandInNotice, half: string) =>
  `/information/deal/html/${half}/${notice.provinceCode}/${notice.category}/${compactDay(notice)}/${notice.id}.html`;

export const ggzyImitation: Imitation = {
  categories: ['0201', '0101'],
  blockPage: () => json({ code: 829, message: '请输入验证码' }),
  answer(asked, notices) {
    const archive = asked.url.pathname.startsWith('/his/') ? '/his' : '';
    const form = postedForm(asked, `${archive}/information/pubTradingInfo/getTradList`);
    if (form?.DEAL_TIME) {
      const {
        DEAL_STAGE: category,
        TIMEBEGIN: from,
        TIMEEND: to,
        DEAL_PROVINCE: provinceCode,
        FINDTXT: keyword,
      } = form;
      const hits = matching(notices, { category, from, to, provinceCode, keyword }).filter(
        ({ publishedAt }) => publishedAt < '2025-07-29' === (archive !== ''),
      );
      const records = pageOf(hits.slice(0, 1000), Number(form.PAGENUMBER), 20).map((notice) => ({
        id: notice.id,
        title: notice.title,
        publishTime: notice.publishedAt.slice(0, 10),
        provinceText: `${notice.province}省`,
        url: ggzyPath(notice, 'a'),
      }));
      return json({ code: 200, data: { records, total: hits.length, size: 20, pages: Math.ceil(hits.length / 20) } });
    }
    const notice = notices.find((candidate) => ggzyPath(candidate, 'b') === asked.url.pathname);
    return (
      notice &&
      html(`<h4 class="h4_o">${escapeHtml(notice.title)}</h4><p class="p_o"><span>发布时间：${notice.publishedAt}</span></p>
        <div id="mycontent">${bodyWithFile(notice)}</div>`)
    );
  },
};

export const cebpubserviceImitation: Imitation = {
  categories: ['88'],
  blockPage: () => ({ status: 405, body: '' }),
  answer({ url }, notices) {
    if (url.pathname !== '/xxfbcmses/search/bulletin.html') return undefined;
    const {
      categoryId,
      startcheckDate: from,
      endcheckDate: to,
      area,
      word,
      page,
    } = Object.fromEntries(url.searchParams);
    const hits = matching(notices, { category: categoryId, from, to, provinceCode: area, keyword: word });
    const rows = pageOf(hits, Number(page), 20).map(
      ({ id, title, publishedAt, province }) => `<tr><td id="${publishedAt}:00">
        <a href="javascript:urlOpen('${id}')" title="${escapeHtml(title)}">${escapeHtml(title.slice(0, 12))}. . .</a></td>
        <td>其他</td><td>【${province}】</td><td>本站</td><td>${publishedAt.slice(0, 10)}</td>
        <td name="openTime" id="2026-09-01 09:30:00"></td></tr>`,
    );
    return html(`<table class="table_text"><tr><th>名称</th></tr>${rows.join('')}</table>
      <div class="pagination">共<label>${Math.ceil(hits.length / 20)}</label>页</div>`);
  },
};
