import { sql } from 'kysely';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { closeProject } from '#main/features/projects/index';
import { migrate } from '#main/store/migrate';
import { createCore, createTestProject, scratchFolder, yanta } from '../support/yanta';

test('a new project opens with its languages, and is never overwritten', async () => {
  const folder = join(scratchFolder(), 'नयाँ project');
  const created = await yanta(['new', folder, '--from', 'EN-GB', '--to', 'kmr', '--json']);
  expect(JSON.parse(created.stdout)).toMatchObject({ folder, from: 'en-GB', to: 'kmr' });
  expect((await yanta(['new', folder, '--from', 'en', '--to', 'hi'])).stderr).toMatch(
    /already holds a project/,
  );
  expect((await createCore().open(folder)).languages).toEqual({ from: 'en-GB', to: 'kmr' });
});

test.each([
  ['English', 'ne', /--from is not valid: must be a BCP 47/],
  ['ne', 'NE', /two different/],
])('languages %s and %s are refused, and nothing is made', async (from, to, message) => {
  const folder = scratchFolder();
  expect(await yanta(['new', folder, '--from', from, '--to', to])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('a folder without a project, or with something else under its name, is refused', async () => {
  const folder = scratchFolder();
  expect((await yanta(['train', 'x', '--project', folder])).stderr).toMatch(
    /holds no Yanta project/,
  );
  writeFileSync(join(folder, 'project.yanta'), 'A shopping list. '.repeat(50));
  expect((await yanta(['train', 'x', '--project', folder])).stderr).toMatch(
    /not a Yanta project file/,
  );
});

test('a project of a newer format is refused untouched', async () => {
  const project = await createTestProject();
  await sql`PRAGMA user_version = 999`.execute(project.db);
  await closeProject(project);
  const bytes = () => readFileSync(join(project.folder, 'project.yanta'));
  const before = bytes();
  await expect(createCore().open(project.folder)).rejects.toMatchObject({ code: 'NEWER_FORMAT' });
  expect(bytes().equals(before)).toBe(true);
});

test('migrations run once, and all or not at all', async () => {
  const { db } = await createTestProject();
  const { rows } = await sql<{ user_version: number }>`PRAGMA user_version`.execute(db);
  const done = Array.from({ length: rows[0].user_version }, () => ['not run again']);
  const next = ['CREATE TABLE later (x)', 'INSERT INTO later VALUES (1)'];
  await expect(migrate(db, [...done, next, ['broken']])).rejects.toThrow(/syntax/);
  await migrate(db, [...done, next]);
  await migrate(db, [...done, next]);
  expect((await sql`SELECT x FROM later`.execute(db)).rows).toEqual([{ x: 1 }]);
});

test('transactions on one connection do not interleave', async () => {
  const { db } = await createTestProject();
  await sql`CREATE TABLE counter AS SELECT 0 AS n`.execute(db);
  const increase = () =>
    db.transaction().execute(async (transaction) => {
      const { rows } = await sql<{ n: number }>`SELECT n FROM counter`.execute(transaction);
      await sql`UPDATE counter SET n = ${rows[0].n + 1}`.execute(transaction);
    });
  await Promise.all(Array.from({ length: 20 }, increase));
  expect((await sql`SELECT n FROM counter`.execute(db)).rows).toEqual([{ n: 20 }]);
});
