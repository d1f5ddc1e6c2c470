import type { Answer } from '../diagnosis/compare.js';
import { isSameSetting } from '../diagnosis/settings.js';
import { UNKNOWN, valueAt } from '../plan/value.js';
import { argumentAt } from '../provider/tables.js';
import type { Location } from '../report/model.js';
import { doubtAbout, locationOf } from './anchor.js';
import type { Chain, Link } from './chain.js';
import type { Diff } from './diff.js';
import type { Token } from './hcl/syntax.js';
import type { Comparison, Subject } from './model.js';
import type { Revision } from './revision.js';
import { noLongerIgnored } from './terraform/ignore-changes.js';
import { type Route, routeTo } from './terraform/locate.js';
import { COMMAND_LINE } from './terraform/root-variables.js';
import type { Roots } from './terraform/root.js';
import { valuesAcross } from './terraform/declared.js';
import { moduleUpgrade } from './terraform/upgrades.js';
import { fileUnread, moduleUnread, UNREAD, type Unread } from './unread.js';
import { certainArgument, certainValue } from './values/certain.js';
import type { Traced } from './values/traced.js';

/** A subject, followed on both sides of the diff. */
export interface FollowedSubject {
  head: Chain | undefined;
  base: Chain | undefined;
  /** The headers of the resource and of the calls around it at the head, innermost first. */
  headers: Token[];
  added: Link[];
  deleted: Link[];
}

/** The way to the subject's resource on each side of the diff. */
interface Routes {
  head: Route;
  base: Route;
}

/** Compares the two values if the source gives them, and otherwise looks for edited lines behind them. */
export function compareSides(roots: Roots, subject: Subject, sides: FollowedSubject, diff: Diff): Comparison {
  const { head, base } = sides;
  const route = routeTo(roots.head, subject.address);
  const oldRoute = roots.base && routeTo(roots.base, subject.previousAddress ?? subject.address);
  if (!head || !base || !route || !oldRoute) return { origin: 'unknown', unread: UNREAD.notDeclared };
  const upgrade = moduleUpgrade(route, oldRoute);
  const unknown = (unread: Unread): Comparison => ({ origin: 'unknown', unread, upgrade });
  const withoutCode = [route, oldRoute].filter(({ instances }) => !instances);
  if (withoutCode.some(({ calls }) => !calls[0]?.isRemote)) return unknown(UNREAD.notDeclared);

  const [added, deleted] = [withoutReleases(sides.added, route), withoutReleases(sides.deleted, oldRoute)];
  const isEdited = added.length + deleted.length > 0;
  const values = compareValues(subject, { head, base }, { head: route, base: oldRoute }, isEdited);
  if (values.isEdit) return { origin: 'edit', isCertain: values.differs, lines: editedLinesOf(added, deleted) };
  const uncovered = noLongerIgnored(subject.path, route.instances?.block, oldRoute.instances?.block);
  if (uncovered.length > 0) {
    const lines = uncovered.filter((token) => base.edited.has(token)).map((token) => locationOf(token, 'LEFT'));
    return { origin: 'edit', isCertain: false, lines };
  }

  const isGiven = head.isOverridden || head.has(COMMAND_LINE);
  if (isGiven && diff.commandFiles.length > 0) return unknown(UNREAD.commandLine);
  const [absent] = withoutCode;
  if (!values.isSame) {
    const doubt = doubtAbout(head, base);
    if (doubt) return unknown(doubt);
    // A value can turn unknown for an edit that is not on its chain, as through `depends_on`.
    const mayBeReached = diff.touchesTerraform && (absent !== undefined || values.differs || subject.after === UNKNOWN);
    if (isEdited || mayBeReached)
      return unknown(
        absent ? moduleUnread(absent.calls[0]?.name) : (head.edited.reaching([head.written]) ?? UNREAD.unknownValue),
      );
  }
  const untracked = untrackedFileBehind(head, sides.headers, roots.head.revision);
  if (untracked) return unknown(fileUnread('untracked-file', untracked));
  const isUnknown = !absent && certainArgument(head.value) === UNKNOWN;
  return {
    origin: 'elsewhere',
    upgrade,
    dependsOn: isGiven ? 'command-line' : isUnknown ? 'unknown-value' : undefined,
  };
}

/** `isSame` and `differs` are both false where the source does not tell. `isEdit`: the edited lines are the cause. */
function compareValues(
  subject: Subject,
  { head, base }: Record<keyof Routes, Chain>,
  routes: Routes,
  isEdited: boolean,
) {
  const hasCode = routes.head.instances !== undefined && routes.base.instances !== undefined;
  const isGuess = head.isGuess || base.isGuess;
  const row = argumentAt(routes.head.resource.type, subject.path);
  const own = isGuess ? undefined : isSameSetting(row, certainArgument(base.value), certainArgument(head.value));
  // With no edit, the two sides can differ only in which block of several was taken for the plan's.
  const around = own === undefined || !hasCode || !isEdited ? isSameAround(subject, routes) : undefined;
  // Without the module's code, the argument that we matched may not be the only one that counts.
  const isSame = around === true || (own === true && hasCode && !head.isOverridden);
  const isEdit = isEdited && !isSame && !own && !head.isOverridden && (!isGuess || around === false);
  return { isSame, differs: own === false, isEdit };
}

function untrackedFileBehind({ links, suspects }: Chain, headers: Token[], revision: Revision): string | undefined {
  const tokens = [...links.map(({ token }) => token), ...suspects.flatMap(({ trail }) => trail), ...headers];
  return [...new Set(tokens.map(({ file }) => file.path))].find((path) => revision.isUntracked(path));
}

/** Compares the whole top-level argument or, where the module's code is not at hand, all that its caller passes. */
function isSameAround(subject: Subject, { head: route, base: oldRoute }: Routes): Answer {
  const name = String(subject.path[0]);
  const versions = valuesAcross(route, oldRoute, (each) => each === name);
  if (versions) {
    const row = argumentAt(route.resource.type, [name]);
    return isSameSetting(row, valueAt(versions.base, [name]), valueAt(versions.head, [name]));
  }
  if (route.instances ?? oldRoute.instances) return undefined;
  const [old, fresh] = [oldRoute, route].map(({ calls }) => (calls[0] ? certainValue(calls[0].args()) : UNKNOWN));
  return isSameSetting({ edit: 'replaces' }, old ?? null, fresh ?? null);
}

/** A module upgrade is not an edit of this attribute. */
function withoutReleases(links: Link[], { calls }: Route): Link[] {
  const tokensOf = ({ trail, inputs = [] }: Traced): Token[] => [...trail, ...inputs.flatMap(tokensOf)];
  const releases = new Set(calls.flatMap(({ isRemote, release }) => (isRemote ? release.flatMap(tokensOf) : [])));
  return links.filter(({ token }) => !releases.has(token));
}

/** A deleted line counts only where no added line has taken its place. */
function editedLinesOf(added: Link[], deleted: Link[]): Location[] {
  const placeOf = ({ token, position }: Link) => `${token.file.path} ${position}`;
  const rewritten = new Set(added.map(placeOf));
  const at = (side: Location['side']) => (link: Link) => locationOf(link.token, side);
  const lines = [...added.map(at('RIGHT')), ...deleted.filter((link) => !rewritten.has(placeOf(link))).map(at('LEFT'))];
  const distinct = new Map(lines.map((line) => [JSON.stringify(line), line]));
  return [...distinct.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
