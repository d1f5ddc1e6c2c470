import { SERVERLESS_APPLICATION } from '../types.js';
import { IDENTIFIER, REGION, TAGS } from './common.js';
import type { Argument, Arguments, Table } from './table.js';

const SETTING: Argument = { edit: 'updates', harmless: true };
const DEFAULTED: Argument = { ...SETTING, computed: true };
const ON: Argument = { ...SETTING, default: true };
const HIDDEN: Argument = { edit: 'updates' };
const SIZE: Arguments = { cpu: SETTING, memory: SETTING, disk: DEFAULTED };

const MONITORING: Arguments = {
  cloudwatch_logging_configuration: {
    edit: 'updates',
    members: {
      enabled: SETTING,
      encryption_key_arn: SETTING,
      log_group_name: SETTING,
      log_stream_name_prefix: SETTING,
      log_types: {
        edit: 'updates',
        computed: true,
        collection: 'set',
        identity: ['name'],
        members: { name: SETTING, values: { ...SETTING, collection: 'set' } },
      },
    },
  },
  managed_persistence_monitoring_configuration: {
    edit: 'updates',
    members: { enabled: ON, encryption_key_arn: SETTING },
  },
  prometheus_monitoring_configuration: { edit: 'updates', members: { remote_write_url: HIDDEN } },
  s3_monitoring_configuration: { edit: 'updates', members: { encryption_key_arn: SETTING, log_uri: SETTING } },
};

/** For an update of any other argument, the provider resends every setting, which a started application refuses. */
export const UPDATED_WHILE_STARTED = ['tags', 'tags_all'];

export const serverlessApplication: Table = {
  type: SERVERLESS_APPLICATION,
  noun: 'serverless application',
  replaced: {
    severity: 'error',
    lost: 'Its id and pre-initialised capacity are lost, and AWS refuses the delete until it is stopped',
  },
  edit: 'updates',
  members: {
    id: IDENTIFIER,
    arn: IDENTIFIER,
    region: REGION,
    ...TAGS,
    name: { edit: 'replaces', harmless: true },
    type: { edit: 'replaces', harmless: true },
    network_configuration: {
      edit: 'replaces',
      members: {
        subnet_ids: { edit: 'replaces', collection: 'set', harmless: true },
        security_group_ids: { edit: 'replaces', collection: 'set', harmless: true },
      },
    },
    release_label: { edit: 'updates', replacesIn: '<5.6.0', harmless: true },
    architecture: { ...SETTING, default: 'X86_64' },
    auto_start_configuration: { edit: 'updates', computed: true, members: { enabled: ON } },
    auto_stop_configuration: {
      edit: 'updates',
      computed: true,
      members: { enabled: ON, idle_timeout_minutes: { ...SETTING, default: 15 } },
    },
    image_configuration: { edit: 'updates', computed: true, members: { image_uri: SETTING } },
    maximum_capacity: { edit: 'updates', computed: true, members: SIZE },
    initial_capacity: {
      edit: 'updates',
      collection: 'set',
      identity: ['initial_capacity_type'],
      label: ['initial_capacity_type'],
      noun: 'worker type',
      members: {
        initial_capacity_type: SETTING,
        initial_capacity_config: {
          edit: 'updates',
          members: { worker_count: SETTING, worker_configuration: { edit: 'updates', members: SIZE } },
        },
      },
    },
    interactive_configuration: {
      edit: 'updates',
      computed: true,
      members: { livy_endpoint_enabled: DEFAULTED, studio_enabled: DEFAULTED },
    },
    job_level_cost_allocation_configuration: { edit: 'updates', computed: true, members: { enabled: DEFAULTED } },
    scheduler_configuration: {
      edit: 'updates',
      members: { max_concurrent_runs: DEFAULTED, queue_timeout_minutes: DEFAULTED },
    },
    runtime_configuration: {
      edit: 'updates',
      label: ['classification'],
      noun: 'classification',
      members: { classification: SETTING, properties: { edit: 'updates', collection: 'map' } },
    },
    monitoring_configuration: { edit: 'updates', members: MONITORING },
  },
};
