import { CLUSTER, SECURITY_CONFIGURATION } from '../types.js';
import { AUTOSCALING_POLICY, ebsConfig, FLEET, GROUP, IDENTIFIER, READ_ONLY, REGION, TAGS } from './common.js';
import type { Argument, Arguments, Table } from './table.js';

const OWN_GROUP: Arguments = {
  ...GROUP,
  id: READ_ONLY,
  instance_count: { edit: 'replaces', default: 1, harmless: true },
  ebs_config: ebsConfig('replaces', { throughput: { edit: 'replaces', harmless: true } }),
};

const OWN_FLEET: Argument = {
  edit: 'replaces',
  computed: true,
  members: {
    ...FLEET,
    id: READ_ONLY,
    target_on_demand_capacity: { edit: 'replaces', harmless: true },
    target_spot_capacity: { edit: 'replaces', harmless: true },
  },
};

const MANAGED_GROUP: Argument = { edit: 'replaces', computed: '>=2.45.0', harmless: true };

export const cluster: Table = {
  type: CLUSTER,
  noun: 'cluster',
  replaced: { severity: 'error', lost: 'HDFS data and running steps are lost' },
  edit: 'replaces',
  members: {
    id: IDENTIFIER,
    arn: IDENTIFIER,
    cluster_state: READ_ONLY,
    master_public_dns: READ_ONLY,
    region: REGION,
    ...TAGS,

    name: { edit: 'replaces', harmless: true },
    release_label: { edit: 'replaces', harmless: true },
    os_release_label: { edit: 'replaces', harmless: true },
    applications: { edit: 'replaces', collection: 'set', harmless: true },
    custom_ami_id: { edit: 'replaces', harmless: true },
    ebs_root_volume_size: { edit: 'replaces', harmless: true },
    service_role: { edit: 'replaces', harmless: true, refersTo: 'aws_iam_role' },
    autoscaling_role: { edit: 'replaces', harmless: true, refersTo: 'aws_iam_role' },
    security_configuration: { edit: 'replaces', harmless: true, refersTo: SECURITY_CONFIGURATION },
    log_uri: { edit: 'replaces', harmless: true },
    log_encryption_kms_key_id: { edit: 'replaces', harmless: true },
    scale_down_behavior: { edit: 'replaces', computed: true, default: 'TERMINATE_AT_TASK_COMPLETION', harmless: true },
    keep_job_flow_alive_when_no_steps: {
      edit: 'replaces',
      computed: true,
      default: true,
      unread: 'on-import',
      harmless: true,
    },
    additional_info: { edit: 'replaces', unread: 'on-import', holds: 'json', comparedAsJson: true },
    configurations: { edit: 'replaces', unread: 'on-import', holds: 'classifications' },
    configurations_json: { edit: 'replaces', unread: 'on-import', holds: 'classifications', comparedAsJson: true },

    termination_protection: { edit: 'updates', computed: true, harmless: true },
    step_concurrency_level: { edit: 'updates', default: 1, harmless: true },
    unhealthy_node_replacement: { edit: 'updates', harmless: true },
    visible_to_all_users: { edit: 'updates', default: true, harmless: true },
    list_steps_states: { edit: 'updates', collection: 'set' },
    auto_termination_policy: { edit: 'updates', members: { idle_timeout: { edit: 'updates', harmless: true } } },

    bootstrap_action: {
      edit: 'replaces',
      fixedAtLaunch: true,
      label: ['name'],
      noun: 'bootstrap action',
      unorderedIn: '<2.56.0',
      members: {
        name: { edit: 'not-applied', replacesIn: '<2.56.0', harmless: true },
        path: { edit: 'not-applied', replacesIn: '<2.56.0', harmless: true },
        args: { edit: 'replaces', holds: 'arguments' },
      },
    },
    step: {
      edit: 'replaces',
      computed: true,
      label: ['name'],
      noun: 'step',
      growsOutside: true,
      members: {
        name: { edit: 'replaces', harmless: true },
        action_on_failure: { edit: 'replaces', harmless: true },
        hadoop_jar_step: {
          edit: 'replaces',
          members: {
            jar: { edit: 'replaces' },
            main_class: { edit: 'replaces' },
            args: { edit: 'replaces', holds: 'arguments' },
            properties: { edit: 'replaces', collection: 'map' },
          },
        },
      },
    },
    ec2_attributes: {
      edit: 'replaces',
      members: {
        instance_profile: { edit: 'replaces', harmless: true, refersTo: 'aws_iam_instance_profile' },
        key_name: { edit: 'replaces', harmless: true },
        subnet_id: { edit: 'replaces', computed: '>=3.37.0', harmless: true },
        subnet_ids: { edit: 'replaces', computed: true, collection: 'set', harmless: true },
        emr_managed_master_security_group: MANAGED_GROUP,
        emr_managed_slave_security_group: MANAGED_GROUP,
        service_access_security_group: MANAGED_GROUP,
        additional_master_security_groups: { edit: 'replaces', harmless: true },
        additional_slave_security_groups: { edit: 'replaces', harmless: true },
      },
    },
    kerberos_attributes: {
      edit: 'replaces',
      members: {
        realm: { edit: 'replaces' },
        kdc_admin_password: { edit: 'replaces', unread: 'on-import' },
        ad_domain_join_user: { edit: 'replaces', unread: 'on-import' },
        ad_domain_join_password: { edit: 'replaces', unread: 'on-import' },
        cross_realm_trust_principal_password: { edit: 'replaces', unread: 'on-import' },
      },
    },
    placement_group_config: {
      edit: 'replaces',
      members: {
        instance_role: { edit: 'replaces', harmless: true },
        placement_strategy: { edit: 'replaces', computed: true, harmless: true },
      },
    },

    master_instance_group: { edit: 'replaces', computed: true, members: OWN_GROUP },
    core_instance_group: {
      edit: 'replaces',
      computed: true,
      members: {
        ...OWN_GROUP,
        instance_count: { edit: 'updates', default: 1, harmless: true },
        autoscaling_policy: AUTOSCALING_POLICY,
      },
    },
    master_instance_fleet: OWN_FLEET,
    core_instance_fleet: OWN_FLEET,

    master_instance_type: { edit: 'replaces', computed: true, harmless: true, removedIn: '3.0.0' },
    core_instance_type: { edit: 'replaces', computed: true, harmless: true, removedIn: '3.0.0' },
    core_instance_count: { edit: 'updates', computed: true, harmless: true, removedIn: '3.0.0' },
    // The sweep leaves this block out: some edits in it are planned in place or not at all. Any counts as replacing.
    instance_group: {
      edit: 'replaces',
      computed: true,
      collection: 'set',
      identity: ['instance_role', 'name', 'instance_type'],
      label: ['instance_role'],
      noun: 'instance group',
      removedIn: '3.0.0',
      members: {
        ...OWN_GROUP,
        instance_role: { edit: 'replaces', harmless: true },
        autoscaling_policy: { edit: 'replaces', holds: 'json' },
      },
    },
  },
};
