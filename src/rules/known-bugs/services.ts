import { isDeepStrictEqual } from 'node:util';
import { isEmpty, isFullyKnown, listAt } from '../../plan/value.js';
import {
  BLOCK_PUBLIC_ACCESS,
  JOB_TEMPLATE,
  SERVERLESS_APPLICATION,
  SESSION_MAPPING,
  STUDIO,
} from '../../provider/types.js';
import type { KnownBug } from './model.js';
import { always, hasSeveral, isAdded, isGiven, isRemoved } from './predicates.js';

const OVERRIDES = 'job_template_data.configuration_overrides';
const SETTINGS = `${OVERRIDES}.application_configuration`;

/** EMR Serverless, EMR on EKS, Studio and the account's settings. */
export const SERVICE_BUGS = {
  'serverless-update': {
    ownRule: true,
    resources: [SERVERLESS_APPLICATION],
    flaw: 'sends every setting again for any update but tags, and does not stop the application first',
    effect: 'AWS refuses that while the application is started.',
    links: [49109, 49281],
  },
  'serverless-release-label': {
    resources: [SERVERLESS_APPLICATION],
    fixedIn: '5.6.0',
    // Later versions plan it in place.
    provesAffectedVersion: true,
    at: ['release_label'],
    onReplace: isGiven,
    difference: 'edit',
    flaw: 'replaces an application for a new `release_label`',
    effect: 'Later versions update it in place.',
    links: [32275, 32278],
  },
  'serverless-capacity-defaults': {
    resources: [SERVERLESS_APPLICATION],
    fixedIn: '4.42.0',
    at: ['maximum_capacity', 'maximum_capacity.cpu', 'maximum_capacity.memory', 'maximum_capacity.disk'],
    onUpdate: isRemoved,
    difference: 'misread',
    flaw: 'takes the `maximum_capacity` that AWS fills in for a change',
    effect: 'This diff comes back in every plan.',
    remedies: ['ignore'],
    links: [28027],
  },
  'serverless-scheduler-defaults': {
    resources: [SERVERLESS_APPLICATION],
    from: '6.16.0',
    // Earlier versions have no such block.
    provesAffectedVersion: true,
    at: ['scheduler_configuration'],
    onUpdate: ({ before, after }) =>
      isEmpty(after) && isDeepStrictEqual(before, [{ max_concurrent_runs: 15, queue_timeout_minutes: 360 }]),
    difference: 'misread',
    flaw: 'takes the default `scheduler_configuration` that AWS reports for a change',
    effect: 'It plans an update that asks AWS to turn job queueing off.',
    fix: 'Write the block, with `max_concurrent_runs = 15` and `queue_timeout_minutes = 360`.',
    remedies: ['ignore'],
    links: [44589],
  },
  'serverless-settings-removed': {
    resources: [SERVERLESS_APPLICATION],
    from: '6.19.0',
    provesAffectedVersion: true,
    at: ['runtime_configuration'],
    onUpdate: isRemoved,
    flaw: 'sends nothing when the last `runtime_configuration` block is removed',
    effect: 'The application probably keeps those settings.',
    fix: 'Check it after the apply, and clear what is left with `aws emr-serverless update-application`.',
    links: [],
  },
  'job-template-unreadable': {
    resources: [JOB_TEMPLATE],
    fixedIn: '6.21.0',
    at: [SETTINGS],
    onCreate: isGiven,
    outcome: 'fails-apply',
    flaw: 'cannot read a job template that has an `application_configuration`',
    effect: 'It creates the template, and then the apply and every later plan fail.',
    links: [45016, 45029],
  },
  'job-template-log-group': {
    resources: [JOB_TEMPLATE],
    fixedIn: '6.21.0',
    at: [`${OVERRIDES}.monitoring_configuration.cloud_watch_monitoring_configuration`],
    onCreate: isGiven,
    outcome: 'fails-launch',
    flaw: "does not send a job template's `log_group_name`",
    effect: 'AWS refuses the template.',
    links: [45013, 45029],
  },
  'job-template-arguments': {
    resources: [JOB_TEMPLATE],
    at: ['job_template_data.job_driver.spark_submit_job_driver.entry_point_arguments'],
    onCreate: hasSeveral,
    flaw: "keeps a job template's `entry_point_arguments` in a set",
    effect: 'The job gets them in another order, and without repeats.',
    fix: 'Write each option as one argument, such as `--date=today`, so that order does not matter.',
    links: [],
  },
  'job-template-nested-configurations': {
    resources: [JOB_TEMPLATE],
    from: '6.21.0',
    at: [`${SETTINGS}.configurations`],
    onReplace: isAdded,
    onNewValue: isGiven,
    difference: 'misread',
    flaw: "does not read a job template's nested `configurations` back",
    effect: 'That replaces the template, and so changes its id, at every apply.',
    remedies: ['ignore'],
    links: [],
  },
  'job-template-not-applied': {
    resources: [JOB_TEMPLATE],
    at: ['job_template_data'],
    onUpdate: always,
    flaw: "plans a job template's `properties` in place, though a template cannot be updated",
    effect: 'The apply will report success and change nothing, and this diff comes back in every plan.',
    fix: 'Plan with {replace}. The new template has another id.',
    links: [],
  },
  'port-range-not-applied': {
    resources: [BLOCK_PUBLIC_ACCESS],
    at: ['permitted_public_security_group_rule_range'],
    onUpdate: always,
    flaw: 'plans an edited port range in place, and has no code to update it',
    effect: 'The apply will report success and the old ports stay permitted. This diff comes back in every plan.',
    fix: "Plan with {replace}. For a moment, the account then has AWS's default setting.",
    links: [],
  },
  'studio-subnet-removed': {
    resources: [STUDIO],
    at: ['subnet_ids'],
    onUpdate: ({ before, after }) =>
      isFullyKnown([before, after]) && listAt(before).some((id) => !listAt(after).includes(id)),
    outcome: 'fails-apply',
    flaw: "plans the removal of a Studio's subnet in place",
    effect: 'AWS only lets subnets be added, and refuses the update.',
    fix: 'Keep every old subnet in `subnet_ids`.',
    links: ['https://docs.aws.amazon.com/emr/latest/APIReference/API_UpdateStudio.html'],
  },
  'session-mapping-by-name': {
    resources: [SESSION_MAPPING],
    fixedIn: '5.11.0',
    at: ['identity_name'],
    onCreate: isGiven,
    flaw: 'cannot read a session mapping that was created with `identity_name`',
    effect: 'The apply and later plans are likely to fail.',
    fix: 'Or give `identity_id` instead.',
    links: [32416],
  },
} as const satisfies Record<string, KnownBug>;
