import Database from 'libsql';
import { prepareSelect } from './one-piece';

const database = new Database(':memory:');
database.exec('create table things (id integer, name text, fen bigint, share real, packed blob)');
for (const [id, name] of ['["a"]', '引号"\\\n\u0001😀', null, '', '12'].entries()) {
  const values = [BigInt(id), name, BigInt(Number.MAX_SAFE_INTEGER - id), 0.1 + 0.2, Buffer.from([id])];
  database.prepare('insert into things values (?, ?, ?, ?, ?)').run(values);
}

test.each([
  'select id, name, fen from things where id >= ? order by fen',
  'select id, name, fen from things where id >= ? order by name desc limit 3',
  'select id, name, fen from things where id < ?',
  'select a.id, a.name, b.name from things as a left join things as b on b.id = a.id + 1 where a.id >= ?',
  'select id, name, share, fen / 3.0 as third from things where id >= ?',
])('gives the rows that the driver gives: %s', (sql) => {
  expect(prepareSelect(database, sql)([0])).toEqual(database.prepare(sql).all([0]));
});

test('keeps bytes', () => {
  expect(prepareSelect(database, 'select * from things where id = ?')([2])[0]?.packed).toEqual(Buffer.from([2]));
});
