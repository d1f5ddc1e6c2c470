import { JOB_TEMPLATE } from '../types.js';
import { IDENTIFIER, REGION, TAGS, TIMEOUTS } from './common.js';
import type { Argument, Arguments, Table } from './table.js';

const LOST = 'Its id is lost, so whatever starts jobs by that id';

const CLASSIFICATION: Arguments = {
  classification: { edit: 'replaces', harmless: true },
  properties: { edit: 'not-applied', collection: 'map' },
};

const MONITORING: Argument = {
  edit: 'replaces',
  members: {
    persistent_app_ui: { edit: 'replaces', computed: '>=6.21.0', harmless: true },
    cloud_watch_monitoring_configuration: {
      edit: 'replaces',
      members: {
        log_group_name: { edit: 'replaces', harmless: true },
        log_stream_name_prefix: { edit: 'replaces', harmless: true },
      },
    },
    s3_monitoring_configuration: { edit: 'replaces', members: { log_uri: { edit: 'replaces', harmless: true } } },
  },
};

const DRIVER: Argument = {
  edit: 'replaces',
  members: {
    spark_sql_job_driver: {
      edit: 'replaces',
      members: { entry_point: { edit: 'replaces', harmless: true }, spark_sql_parameters: { edit: 'replaces' } },
    },
    spark_submit_job_driver: {
      edit: 'replaces',
      members: {
        entry_point: { edit: 'replaces', harmless: true },
        entry_point_arguments: { edit: 'replaces', collection: 'set' },
        spark_submit_parameters: { edit: 'replaces' },
      },
    },
  },
};

export const jobTemplate: Table = {
  type: JOB_TEMPLATE,
  noun: 'job template',
  replaced: { severity: 'notice', lost: `${LOST} needs the new one` },
  deleted: { severity: 'warning', lost: `${LOST} fails` },
  edit: 'replaces',
  members: {
    id: IDENTIFIER,
    arn: IDENTIFIER,
    region: REGION,
    timeouts: TIMEOUTS,
    ...TAGS,
    tags: { edit: 'replaces', collection: 'map' },
    name: { edit: 'replaces', harmless: true },
    kms_key_arn: { edit: 'replaces', harmless: true },
    job_template_data: {
      edit: 'replaces',
      members: {
        execution_role_arn: { edit: 'replaces', harmless: true, refersTo: 'aws_iam_role' },
        release_label: { edit: 'replaces', harmless: true },
        job_tags: { edit: 'replaces', collection: 'map' },
        job_driver: DRIVER,
        configuration_overrides: {
          edit: 'replaces',
          members: {
            monitoring_configuration: MONITORING,
            application_configuration: {
              edit: 'replaces',
              label: ['classification'],
              noun: 'classification',
              members: {
                ...CLASSIFICATION,
                configurations: { edit: 'replaces', label: ['classification'], members: CLASSIFICATION },
              },
            },
          },
        },
      },
    },
  },
};
