/* The ports that EMR uses in a cluster's security groups. A range is written as `protocol from-to`. */

/** What EMR opens between the nodes. */
export const NODE_PORTS = ['tcp 0-65535', 'udp 0-65535', 'icmp -1--1'];

/** EMR's rules name security groups. Only on this port does it also let in addresses, those of its service. */
export const CLUSTER_MANAGER_PORT = 8443;

/** What EMR opens between the nodes, and between them and its service. */
export const EMR_PORTS = [...NODE_PORTS, 'tcp 8443-8443', 'tcp 9443-9443'];

/** The ingress rule that the service access group of a private cluster needs, and that EMR does not add. */
export const SERVICE_ACCESS = [
  { releases: '5.30 - 7', port: 9443, fromPrimary: true },
  { releases: '>=8', port: 443, fromPrimary: false },
];

/** Block public access refuses rules from these sources, by default on every port but this one. */
export const EVERYWHERE = ['0.0.0.0/0', '::/0'];
export const PUBLIC_PORT = 22;
