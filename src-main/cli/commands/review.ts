import { Command } from 'commander';
import * as z from 'zod';
import { countOf } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { testSetFlags } from '#main/contract/evaluation';
import { describeImport, REVIEW_KINDS, reviewerName } from '#main/contract/ratings';
import { reviewOptions, reviewRequest } from '#main/contract/ratings';
import type { ImportedRatings, Review } from '#main/contract/ratings';
import type { Project } from '#main/features/core';
import type * as Ratings from '#main/features/ratings/index';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print } from '../output';
import { reportTables } from '../tables';

const loadRatings = (): Promise<typeof Ratings> => import('#main/features/ratings/index');

function describeReview({ name, kind, corpus, items, finished, reviewers }: Review): string {
  return [
    `${name}: ${REVIEW_KINDS[kind].label} of ${countOf(items, 'item')} from ${corpus}, ${finished ? 'finished' : 'open'}`,
    ...reviewers.map((reviewer) => `  ${reviewer.name}: ${reviewer.rated} rated`),
  ].join('\n');
}

/** The ending keeps a slip from overwriting, say, a reviewer's file. */
function fileToWrite({ args: [, path] }: Command, ending: string): string {
  if (path.toLowerCase().endsWith(`.${ending}`)) return path;
  throw new YantaError(
    'INVALID_INPUT',
    `${path} does not end in .${ending}. Name a file that does.`,
  );
}

/** A command whose first argument names a review. */
function commandOnReview(
  environment: Environment,
  command: Command,
  act: (ratings: typeof Ratings, project: Project, review: Review) => Promise<void>,
): Command {
  return command.argument('<review>').action(async (name: string) => {
    const [ratings, project] = [await loadRatings(), await openProject(command, environment)];
    await act(ratings, project, await ratings.getReview(project, name));
  });
}

function listCommand(environment: Environment): Command {
  const command = projectCommand('list', 'list the reviews, and how far each reviewer is');
  return command.action(async () => {
    const reviews = await (
      await loadRatings()
    ).listReviews(await openProject(command, environment));
    print(command, reviews, reviews.map(describeReview).join('\n') || 'There is no review yet.');
  });
}

function newCommand(environment: Environment): Command {
  const command = projectCommand('new', 'draw sentences from the systems scored on a test set');
  return addFlags(addFlags(command, testSetFlags), reviewOptions)
    .argument('<name>')
    .action(async (name: string) => {
      const request = readFlags(command, reviewRequest.extend(testSetFlags.shape), { name });
      const project = await openProject(command, environment);
      const { findEvaluations } = await import('#main/features/evaluation/index');
      const { evaluations } = await findEvaluations(project, request);
      const review = await (await loadRatings()).createReview(project, request, evaluations);
      print(command, review, describeReview(review));
    });
}

function pageCommand(environment: Environment): Command {
  const command = projectCommand('page', 'write the web page to send to reviewers');
  return commandOnReview(environment, command, async (ratings, project, { id }) => {
    const path = fileToWrite(command, 'html');
    await ratings.writeReviewerPage(project, id, path, (await environment.core()).places.renderer);
    print(command, { path }, `Wrote ${path}. Send it to each reviewer.`);
  }).argument('<file>', 'an .html file');
}

function importCommand(environment: Environment): Command {
  const command = projectCommand('import', 'take in the files that reviewers sent back');
  const options = z.object({
    reviewer: reviewerName.optional().describe("file one file's ratings under this name"),
  });
  return addFlags(command, options)
    .argument('<file...>')
    .action(async (files: string[]) => {
      const { reviewer } = readFlags(command, options);
      if (reviewer && files.length > 1) {
        throw new YantaError('INVALID_INPUT', '--reviewer takes one file at a time.');
      }
      const [ratings, project] = [await loadRatings(), await openProject(command, environment)];
      const imported: ImportedRatings[] = [];
      try {
        for (const file of files)
          imported.push(await ratings.importRatings(project, file, reviewer));
      } finally {
        // The files before a bad one are in, and the user should know.
        if (imported.length > 0) print(command, imported, imported.map(describeImport).join('\n'));
      }
    });
}

function resultsCommand(environment: Environment, name: 'finish' | 'results'): Command {
  const shows = 'rank the systems';
  const command = projectCommand(name, name === 'finish' ? `end a review, and ${shows}` : shows);
  return commandOnReview(environment, command, async (ratings, project, review) => {
    if (name === 'finish') await ratings.finishReview(project, review.id);
    const results = await ratings.readResults(project, review.id);
    print(command, results, reportTables(ratings.tabulate(review, results)));
  });
}

function exportCommand(environment: Environment): Command {
  const command = projectCommand('export', 'write every rating of a finished review');
  return commandOnReview(environment, command, async (ratings, project, { id }) => {
    const path = fileToWrite(command, 'csv');
    await ratings.exportRatings(project, id, path);
    print(command, { path }, `Wrote ${path}.`);
  }).argument('<file>', 'a .csv file');
}

function deleteCommand(environment: Environment): Command {
  const command = projectCommand('delete', 'delete a review with its ratings, for good');
  return commandOnReview(environment, command, async (ratings, project, review) => {
    if (!command.opts<{ yes?: boolean }>().yes) {
      throw new YantaError(
        'INVALID_INPUT',
        `Deleting "${review.name}" and its ratings cannot be undone. Add --yes to do it.`,
      );
    }
    await ratings.removeReview(project, review.id);
    print(command, review, `Deleted "${review.name}".`);
  }).option('--yes', 'confirm it');
}

export function reviewCommand(environment: Environment): Command {
  return new Command('review')
    .description('have people rate translations blind, and rank the systems')
    .addCommand(listCommand(environment), { isDefault: true })
    .addCommand(newCommand(environment))
    .addCommand(pageCommand(environment))
    .addCommand(importCommand(environment))
    .addCommand(resultsCommand(environment, 'finish'))
    .addCommand(resultsCommand(environment, 'results'))
    .addCommand(exportCommand(environment))
    .addCommand(deleteCommand(environment));
}
