import { CLUSTER } from '../types.js';
import type { Argument, Arguments, Effect } from './table.js';

/* Rows that several tables share. */

export const READ_ONLY: Argument = { edit: 'read-only', computed: true };
export const IDENTIFIER: Argument = { ...READ_ONLY, harmless: true };
/** The schema calls it computed, but the provider fills it in from its own settings while it plans. */
export const REGION: Argument = { edit: 'replaces', harmless: true };
export const CLUSTER_ID: Argument = { edit: 'replaces', harmless: true, refersTo: CLUSTER };
export const TIMEOUTS: Argument = { edit: 'updates', members: { delete: { edit: 'updates' } } };

export const TAGS: Arguments = {
  tags: { edit: 'updates', collection: 'map' },
  tags_all: { edit: 'updates', collection: 'map', computed: true },
};

export const AUTOSCALING_POLICY: Argument = { edit: 'updates', holds: 'json', comparedAsJson: true };

/** AWS reports `ebs_config` blocks that agree in all of these as one block, with their counts added up. */
export const VOLUME_SETTINGS = ['size', 'type', 'iops', 'throughput'];

export function ebsConfig(edit: Effect, more: Arguments = {}): Argument {
  const setting = { edit, harmless: true } as const;
  return {
    edit,
    computed: true,
    collection: 'set',
    fixedAtLaunch: true,
    identity: ['size', 'type'],
    label: ['size', 'type', 'volumes_per_instance'],
    members: { iops: setting, size: setting, type: setting, volumes_per_instance: { ...setting, default: 1 }, ...more },
  };
}

export const GROUP: Arguments = {
  name: { edit: 'replaces', harmless: true },
  instance_type: { edit: 'replaces', harmless: true },
  bid_price: { edit: 'replaces', harmless: true },
};

export const FLEET: Arguments = {
  name: { edit: 'replaces', harmless: true },
  provisioned_on_demand_capacity: READ_ONLY,
  provisioned_spot_capacity: READ_ONLY,
  instance_type_configs: {
    edit: 'replaces',
    collection: 'set',
    identity: ['instance_type'],
    label: ['instance_type'],
    noun: 'instance type',
    members: {
      instance_type: { edit: 'replaces', harmless: true },
      weighted_capacity: { edit: 'replaces', default: 1, harmless: true },
      bid_price: { edit: 'replaces', harmless: true },
      bid_price_as_percentage_of_on_demand_price: { edit: 'replaces', default: 100, harmless: true },
      // The provider compares `instance_type_configs` by a hash that omits these two blocks, so edits to them are not
      // planned.
      ebs_config: ebsConfig('not-planned'),
      configurations: {
        edit: 'not-planned',
        collection: 'set',
        unread: 'never',
        members: { classification: { edit: 'not-planned' }, properties: { edit: 'not-planned', collection: 'map' } },
      },
    },
  },
  launch_specifications: {
    edit: 'replaces',
    members: {
      on_demand_specification: {
        edit: 'replaces',
        members: { allocation_strategy: { edit: 'replaces', harmless: true } },
      },
      spot_specification: {
        edit: 'replaces',
        members: {
          allocation_strategy: { edit: 'replaces', harmless: true },
          block_duration_minutes: { edit: 'replaces', harmless: true },
          timeout_action: { edit: 'replaces', harmless: true },
          timeout_duration_minutes: { edit: 'replaces', harmless: true },
        },
      },
    },
  },
};
