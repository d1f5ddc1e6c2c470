/** Pieces of configuration that every Terraform from 0.12 on and every provider of the lab accept. */

export function cluster(name, extra = '', ec2Attributes = '') {
  return `
resource "aws_emr_cluster" "${name}" {
  name          = "${name}"
  release_label = "emr-6.15.0"
  service_role  = "EMR_DefaultRole"

  keep_job_flow_alive_when_no_steps = true

  master_instance_group {
    instance_type = "m5.xlarge"
  }

  ec2_attributes {
    instance_profile = "EMR_EC2_DefaultRole"
    ${ec2Attributes}
  }

  ${extra}
}
`;
}

/** A cluster and the security configuration that it holds until it has terminated. */
export function securedCluster(name, extra = '', ec2Attributes = '') {
  return `
resource "aws_emr_security_configuration" "${name}" {
  name_prefix   = "${name}-"
  configuration = jsonencode({ InstanceMetadataServiceConfiguration = { MinimumInstanceMetadataServiceVersion = 2 } })
}
${cluster(name, `security_configuration = aws_emr_security_configuration.${name}.name\n${extra}`, ec2Attributes)}`;
}
