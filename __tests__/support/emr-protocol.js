/** The wire formats of EMR, EMR Serverless, EMR on EKS and CloudWatch, and the faults that both the fake EMR and the front of moto can be told to show. */

export class Refusal extends Error {
  constructor(type, message, status = 400) {
    super(message);
    this.type = type;
    this.status = status;
  }
}

export const ENDED = ['TERMINATED', 'TERMINATED_WITH_ERRORS'];

export const unknownCluster = (id) => new Refusal('InvalidRequestException', `Cluster id '${id}' is not valid.`);

const REFUSALS = {
  throttled: new Refusal('ThrottlingException', 'Rate exceeded'),
  unavailable: new Refusal('InternalServerError', 'Service unavailable', 503),
  denied: new Refusal('AccessDeniedException', 'User is not authorized to perform this action'),
  expired: new Refusal('ExpiredTokenException', 'The security token included in the request is expired'),
};

// By method, and by the path after the application's id.
const SERVERLESS_ACTIONS = {
  'POST ': 'CreateApplication',
  'GET ': 'GetApplication',
  'PATCH ': 'UpdateApplication',
  'DELETE ': 'DeleteApplication',
  'POST start': 'StartApplication',
  'POST stop': 'StopApplication',
  'GET jobruns': 'ListJobRuns',
  'GET sessions': 'ListSessions',
  'DELETE jobruns': 'CancelJobRun',
  'DELETE sessions': 'TerminateSession',
};

const EKS_ACTIONS = {
  'GET ': 'DescribeVirtualCluster',
  'GET jobruns': 'ListJobRuns',
  'DELETE jobruns': 'CancelJobRun',
};

/** The service of a request that an EmrEndpoint can read: `emr`, `cloudwatch`, `serverless` or `eks`. */
export function serviceOf({ url, headers }) {
  const target = headers['x-amz-target']?.split('.')[0];
  if (target === 'ElasticMapReduce') return 'emr';
  if (target === 'GraniteServiceVersion20100801') return 'cloudwatch';
  if (url.startsWith('/virtualclusters/')) return 'eks';
  return /^\/applications(?:[/?]|$)/.test(url) ? 'serverless' : undefined;
}

function decode(request, body) {
  const [service, input] = [serviceOf(request), JSON.parse(body || '{}')];
  if (request.headers['x-amz-target']) return { service, action: request.headers['x-amz-target'].split('.')[1], input };
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const [, , applicationId, part = '', itemId] = pathname.split('/');
  const query = request.method === 'GET' && {
    states: searchParams.getAll('states'),
    nextToken: searchParams.get('nextToken'),
  };
  const action = (service === 'eks' ? EKS_ACTIONS : SERVERLESS_ACTIONS)[`${request.method} ${part}`];
  return { service, action, input: { ...input, ...query, applicationId, itemId } };
}

/** CloudWatch's answer to GetMetricData. `yarnOf(id)` gives `{running, pending}`, each a number or a list, newest first. */
export function metricData({ MetricDataQueries }, yarnOf) {
  const results = MetricDataQueries.map(({ Id, MetricStat: { Metric } }) => {
    const id =
      Metric.Namespace === 'AWS/ElasticMapReduce' && Metric.Dimensions.find(({ Name }) => Name === 'JobFlowId');
    const { running, pending } = yarnOf(id?.Value) ?? {};
    const Values = [{ AppsRunning: running, AppsPending: pending }[Metric.MetricName] ?? []].flat();
    return { Id, Values, Timestamps: Values.map((_, age) => Date.now() / 1000 - age * 300), StatusCode: 'Complete' };
  });
  return { MetricDataResults: results };
}

export const IDLE_YARN = { running: 0, pending: 0 };

export class EmrEndpoint {
  /** Every call so far: `{service, action, input, region, accessKey, time, refused}`. */
  calls = [];
  #faults = [];

  /** `answer(call, request)` returns the output or throws a Refusal. */
  constructor(answer) {
    this.answer = answer;
  }

  /** The next calls of an action meet these faults, one each: a key of REFUSALS, `hang`, `reset` or a Refusal. */
  fail(action, ...faults) {
    this.#faults.push(...faults.map((fault) => ({ action, fault })));
  }

  /** Keeps the next call of an action unanswered. `arrived` resolves when it comes, and `release` lets it through. */
  hold(action) {
    const hold = {};
    hold.arrived = new Promise((arrive) => {
      const released = new Promise((release) => (hold.release = release));
      this.#faults.push({ action, gate: () => (arrive(), released) });
    });
    return hold;
  }

  callsTo(action) {
    return this.calls.filter((call) => call.action === action);
  }

  async handle(request, body, response) {
    const [, accessKey, region] = /Credential=([^/]+)\/\d+\/([^/]+)/.exec(request.headers.authorization) ?? [];
    const call = { ...decode(request, body), region, accessKey, time: Date.now() };
    this.calls.push(call);

    const index = this.#faults.findIndex((queued) => queued.action === call.action);
    const { fault, gate } = index < 0 ? {} : this.#faults.splice(index, 1)[0];
    await gate?.();
    if (fault === 'hang') return;
    if (fault === 'reset') return void response.destroy();

    const reply = (status, output) =>
      response.writeHead(status, { 'content-type': 'application/x-amz-json-1.1' }).end(JSON.stringify(output));
    try {
      if (fault) throw REFUSALS[fault] ?? fault;
      reply(200, await this.answer(call, request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      call.refused = error.type;
      reply(error.status, { __type: error.type, [call.service === 'emr' ? 'Message' : 'message']: error.message });
    }
  }
}
