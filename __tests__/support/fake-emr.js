import { EmrEndpoint, ENDED, IDLE_YARN, metricData, Refusal, unknownCluster } from './emr-protocol.js';
import { serve } from './loopback.js';
import { ServerlessModel } from './serverless-model.js';

const PAGE_SIZE = 50;

// The default quotas: burst, and refill per second.
const QUOTAS = {
  DescribeCluster: [10, 1],
  ListClusters: [20, 0.5],
  ListSteps: [10, 0.5],
  ListInstances: [10, 0.5],
  SetTerminationProtection: [5, 0.2],
};

export const clusterArn = (id, region = 'us-east-1', account = '123456789012') =>
  `arn:aws:elasticmapreduce:${region}:${account}:cluster/${id}`;

/**
 * EMR, its metrics, EMR Serverless (as `serverless`), EMR on EKS (as `virtualClusters`) and an STS that answers with
 * `account`, on loopback. Give `env` to the process under test.
 * `clusters` maps an id to `{state, region, name, protected, securityConfiguration, nodes, createdAt, logUri, status,
 * steps: [{name, state, endedAt}], yarn: {running, pending}}`, all optional, and may be changed while it runs. A list of states
 * is served one by one, and its last repeats; `null` in it is "not valid". A `yarn` of null is a cluster with no metrics.
 */
export async function startFakeEmr(clusters = {}) {
  const buckets = new Map();
  const regionOf = (id) => clusters[id].region ?? 'us-east-1';
  const stateOf = (id) => [clusters[id].state ?? 'WAITING'].flat()[0];

  function find(id, region) {
    if (!Object.hasOwn(clusters, id) || regionOf(id) !== region || stateOf(id) === null) throw unknownCluster(id);
    return clusters[id];
  }

  function chargeQuota({ action, region, time }) {
    const [burst, refill] = QUOTAS[action] ?? [Infinity, 0];
    const last = buckets.get(action + region) ?? { tokens: burst, time };
    const tokens = Math.min(burst, last.tokens + ((time - last.time) / 1000) * refill);
    if (tokens < 1) throw new Refusal('ThrottlingException', 'Rate exceeded');
    buckets.set(action + region, { tokens: tokens - 1, time });
  }

  const actions = {
    DescribeCluster({ ClusterId: id }, region) {
      const cluster = find(id, region);
      const State = stateOf(id);
      if (Array.isArray(cluster.state) && cluster.state.length > 1) cluster.state.shift();
      const CreationDateTime = cluster.createdAt && Date.parse(cluster.createdAt) / 1000;
      return {
        Cluster: {
          Id: id,
          Name: cluster.name ?? 'etl',
          ClusterArn: clusterArn(id, region),
          Status: { State, Timeline: { CreationDateTime }, ...cluster.status },
          MasterPublicDnsName: `${id.toLowerCase()}.example.internal`,
          LogUri: cluster.logUri,
          TerminationProtected: cluster.protected ?? false,
          SecurityConfiguration: cluster.securityConfiguration,
        },
      };
    },
    ListClusters({ ClusterStates, Marker }, region) {
      const ids = Object.keys(clusters).filter((id) => regionOf(id) === region && ClusterStates.includes(stateOf(id)));
      return page('Clusters', ids, Marker, (id) => ({ Id: id, Status: { State: stateOf(id) } }));
    },
    ListSteps({ ClusterId, StepStates, Marker }, region) {
      const steps = (find(ClusterId, region).steps ?? []).map((step, index) => ({ id: `s-${index + 1}`, ...step }));
      const wanted = steps.filter(({ state }) => StepStates.includes(state));
      return page('Steps', wanted, Marker, ({ id, name, state, endedAt }) => ({
        Id: id,
        Name: name,
        Status: { State: state, Timeline: { EndDateTime: endedAt && endedAt / 1000 } },
      }));
    },
    ListInstances({ ClusterId, Marker }, region) {
      const { nodes = 0 } = find(ClusterId, region);
      const indexes = [...Array(ENDED.includes(stateOf(ClusterId)) ? 0 : nodes).keys()];
      return page('Instances', indexes, Marker, (index) => ({ Id: `ci-${index}`, Status: { State: 'RUNNING' } }));
    },
    GetMetricData(input, region) {
      const yarnOf = (id) => {
        const { yarn = IDLE_YARN } = clusters[id];
        return regionOf(id) === region ? yarn : null;
      };
      return metricData(input, yarnOf);
    },
    SetTerminationProtection({ JobFlowIds, TerminationProtected }, region) {
      const found = JobFlowIds.map((id) => find(id, region));
      if (JobFlowIds.some((id) => ['TERMINATING', ...ENDED].includes(stateOf(id)))) {
        throw new Refusal('ValidationException', 'A job flow that is shutting down may not be modified.');
      }
      for (const cluster of found) cluster.protected = TerminationProtected;
      return {};
    },
    TerminateJobFlows({ JobFlowIds }, region) {
      for (const cluster of JobFlowIds.map((id) => find(id, region))) {
        if (cluster.protected) throw new Refusal('ValidationException', 'The job flow is termination protected.');
        cluster.state = ['TERMINATING', 'TERMINATED'];
      }
      return {};
    },
  };

  /** By id: `{state, jobRuns: [{id, name, state, finishedAt}]}`. */
  const virtualClusters = {};
  const eks = {
    DescribeVirtualCluster({ applicationId: id }) {
      if (!virtualClusters[id]) throw new Refusal('ResourceNotFoundException', 'No such virtual cluster');
      return { virtualCluster: { id, state: virtualClusters[id].state ?? 'RUNNING' } };
    },
    ListJobRuns: ({ applicationId: id, states }) => ({
      jobRuns: virtualClusters[id].jobRuns.filter(({ state }) => states.includes(state)),
    }),
    CancelJobRun({ applicationId: id, itemId }) {
      virtualClusters[id].jobRuns.find((job) => job.id === itemId).state = 'CANCELLED';
      return {};
    },
  };

  const serverless = new ServerlessModel();
  const endpoint = new EmrEndpoint((call) => {
    chargeQuota(call);
    return ({ serverless, eks }[call.service] ?? actions)[call.action](call.input, call.region);
  });
  const server = await serve((request, body, response) => {
    if (!body.includes('Action=GetCallerIdentity')) return endpoint.handle(request, body, response);
    const result = `<GetCallerIdentityResult><Account>${endpoint.account}</Account></GetCallerIdentityResult>`;
    response.end(`<Response>${result}</Response>`);
  });
  const services = ['EMR', 'EMR_SERVERLESS', 'EMR_CONTAINERS', 'CLOUDWATCH', 'STS'];
  const env = Object.fromEntries(services.map((service) => [`AWS_ENDPOINT_URL_${service}`, server.url]));
  return Object.assign(endpoint, server, {
    clusters,
    actions,
    serverless,
    virtualClusters,
    account: '123456789012',
    env,
  });
}

function page(key, items, marker, toOutput) {
  const end = Number(marker ?? 0) + PAGE_SIZE;
  return { [key]: items.slice(end - PAGE_SIZE, end).map(toOutput), Marker: end < items.length ? `${end}` : undefined };
}
