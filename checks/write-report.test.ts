/** Writing a report: its files, and what is left after each kind of failure. */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InputError } from '../src/input/errors.js';
import { drawPng } from '../src/node/png.js';
import { checkReportDirectory, writeReport } from '../src/node/write-report.js';
import { replaceReport } from '../src/node/writing/report-directory.js';
import { drawSvg } from '../src/report/charts/svg.js';
import { createArmourSweep, createHouseCatStudy, selectMeasure } from '../test/report/studies.js';
import { readDirectoryTree } from '../test/support/program.js';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    renameSync: vi.fn(real.renameSync),
    writeFileSync: vi.fn(real.writeFileSync),
    mkdirSync: vi.fn(real.mkdirSync),
  };
});
const real = await vi.importActual<typeof fs>('node:fs');

const small = selectMeasure('fight', createHouseCatStudy());
let root: string;
let directory: string;

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'houserule-'));
  directory = join(root, 'reports', 'cat');
});

afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

function throwSystemError(code: string): never {
  throw Object.assign(new Error(code), { code, syscall: 'write' });
}

async function expectRefusal(message: RegExp): Promise<void> {
  const before = readDirectoryTree(root);
  for (const attempt of [() => checkReportDirectory(directory), () => writeReport(small, directory)]) {
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(readDirectoryTree(root)).toEqual(before);
  }
}

test('a report is the paths returned and a manifest, and the same study gives the same bytes', async () => {
  const paths = await writeReport(createHouseCatStudy(), directory);
  const written = readDirectoryTree(directory);
  // The page, the Markdown, the JSON, 18 CSVs, and 5 charts in 3 forms.
  expect(paths).toHaveLength(3 + 18 + 5 * 3);
  expect(Object.keys(written).sort()).toEqual(
    [...paths.map((path) => relative(directory, path)), 'charts', '.houserule-report.json'].sort(),
  );
  expect(JSON.parse(written['results.json']!)).toEqual(createHouseCatStudy());
  await writeReport(createHouseCatStudy(), join(root, 'again'));
  expect(readDirectoryTree(join(root, 'again'))).toEqual(written);
});

test('the SVG is what the saved spec draws, and the PNG is twice its size', async () => {
  await writeReport(small, directory);
  const read = (kind: string): Buffer => fs.readFileSync(join(directory, `charts/headline.${kind}`));
  const svg = read('svg').toString();
  expect(await drawSvg(JSON.parse(read('vl.json').toString()))).toBe(svg);
  expect(read('png').readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg)![1]));
  // Without its font resvg would draw the same picture with the text as without.
  expect(read('png').equals(await drawPng(svg.replace(/<text.*?<\/text>/g, '')))).toBe(false);
});

test("a new report leaves no stale chart and keeps the user's files", async () => {
  await writeReport(createArmourSweep(2), directory);
  fs.writeFileSync(join(directory, 'charts/mine.png'), 'mine');
  await writeReport(small, directory);
  expect(fs.readdirSync(join(directory, 'charts')).sort()).toEqual([
    'changes.png',
    'changes.svg',
    'changes.vl.json',
    'headline.png',
    'headline.svg',
    'headline.vl.json',
    'mine.png',
  ]);
});

test('checking leaves nothing behind', async () => {
  await checkReportDirectory(directory);
  expect(readDirectoryTree(root)).toEqual({});
  await writeReport(small, directory);
  const before = readDirectoryTree(root);
  await checkReportDirectory(directory);
  expect(readDirectoryTree(root)).toEqual(before);
});

test.each([
  ['summary.csv', /summary.csv: .*houserule did not write it.\n.*Move or delete it/],
  ['charts', /charts: .*not a directory/],
  ['.houserule-report.json', /damaged/],
])('a foreign %s is refused', async (name, message) => {
  fs.mkdirSync(directory, { recursive: true });
  fs.writeFileSync(join(directory, name), 'mine');
  await expectRefusal(message);
});

test('an edited file is refused', async () => {
  await writeReport(small, directory);
  fs.appendFileSync(join(directory, 'summary.csv'), 'my notes');
  await expectRefusal(/summary.csv: .*edited/);
});

test.each(['reports', 'reports/cat'])('a file at %s is refused', async (path) => {
  fs.mkdirSync(join(root, path, '..'), { recursive: true });
  fs.writeFileSync(join(root, path), 'mine');
  await expectRefusal(/a file has the name of the directory/);
});

test('an unwritable directory is refused', async () => {
  vi.mocked(fs.mkdirSync).mockImplementation(() => throwSystemError('EACCES'));
  await expectRefusal(/permission was refused.\n.*--out/);
});

test('a full disk leaves the earlier report whole', async () => {
  await writeReport(small, directory);
  vi.mocked(fs.writeFileSync).mockImplementation(() => throwSystemError('ENOSPC'));
  await expectRefusal(/the disk is full.\n.*Free some space/);
});

test('the directory never holds a mix, and a failure at any rename is undone', async () => {
  const names = ['a.csv', 'charts/b.svg'];
  const report = (text: string): Map<string, string> => new Map(names.map((name) => [name, text]));
  await replaceReport(directory, names, report('old'));
  const before = readDirectoryTree(root);
  // Two files and the manifest go out, and three come in.
  for (let failing = 0; failing < 6; failing++) {
    let count = 0;
    vi.mocked(fs.renameSync).mockImplementation((from, to) => {
      if (count++ === failing) throwSystemError('EBUSY');
      real.renameSync(from, to);
      const now = readDirectoryTree(directory);
      expect(new Set(names.flatMap((name) => now[name] ?? [])).size).toBeLessThan(2);
    });
    await expect(replaceReport(directory, names, report('new'))).rejects.toThrow(/another program/);
    expect(readDirectoryTree(root)).toEqual(before);
  }
});

test("a killed run's staging directory is cleared, and a live run's is waited for", async () => {
  const dead = join(directory, `.houserule-writing-${spawnSync(process.execPath, ['-e', '']).pid}`);
  fs.mkdirSync(dead, { recursive: true });
  await writeReport(small, directory);
  expect(fs.existsSync(dead)).toBe(false);
  const live = join(directory, `.houserule-writing-${process.ppid}`);
  fs.mkdirSync(live);
  // The run finishes while this one is waiting.
  vi.spyOn(Math, 'random').mockImplementationOnce(() => {
    fs.rmdirSync(live);
    return 0;
  });
  await checkReportDirectory(directory);
  // This one never does.
  fs.mkdirSync(live);
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 40_000));
  await expectRefusal(/Another run is writing/);
});

test.each(['SIGINT', 'SIGTERM'])(
  '%s during the swap waits for it, then ends a program that uses the library',
  (signal) => {
    const script = `const { fight } = await import('./dist/index.js');
    await fight('cat', 'cat', { rules: ['bx'], trials: 10, measure: 'fight', out: ${JSON.stringify(directory)} });
    console.log('went on');`;
    const child = spawnSync(process.execPath, ['-r', './test/support/fault.cjs', '--input-type=module', '-e', script], {
      encoding: 'utf8',
      env: { ...process.env, FAULT: `${signal} 1` },
    });
    expect({ output: child.stdout, signal: child.signal }).toEqual({ output: '', signal });
    expect(fs.readdirSync(directory)).toContain('summary.csv');
  },
);
