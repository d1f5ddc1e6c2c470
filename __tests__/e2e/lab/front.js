import { EmrEndpoint, Refusal, serviceOf } from '../../support/emr-protocol.js';
import { serve } from '../../support/loopback.js';
import { ServerlessModel } from '../../support/serverless-model.js';
import { EmrModel } from './emr-model.js';

const PER_CONNECTION = ['host', 'connection', 'content-length', 'transfer-encoding', 'expect'];

const signedFor = (service) => `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request`;

/** One simulated AWS account: a front for moto, with the log and the faults of an EmrEndpoint, its `model` of EMR and `serverless`. */
export async function startFront(motoUrl, account, port) {
  const [model, serverless] = [new EmrModel(), new ServerlessModel(account)];

  function toMoto({ method, url, headers }, body, target = headers['x-amz-target']) {
    const passed = { ...headers, 'x-amz-target': target, 'x-moto-account-id': account };
    return fetch(motoUrl + url, {
      method,
      body: body || undefined,
      headers: Object.entries(passed).filter(([name, value]) => value && !PER_CONNECTION.includes(name)),
    });
  }

  const endpoint = new EmrEndpoint(({ service, action, input }, request) => {
    if (service === 'serverless') return serverless[action](input);
    return model.answer(action, input, async (asked, sent) => {
      const answer = await toMoto(request, JSON.stringify(sent), `ElasticMapReduce.${asked}`);
      const text = await answer.text();
      // A 5xx would make the provider retry for an hour.
      if (answer.status >= 500) throw new Refusal('NotSimulated', `moto failed on ${asked}`);
      const output = JSON.parse(text || '{}');
      if (!answer.ok) throw new Refusal(output.__type, output.Message ?? output.message, answer.status);
      return output;
    });
  });

  async function otherService(request, body, response) {
    const { Action: action = `${request.method} ${request.url}`, GroupId } = Object.fromEntries(
      new URLSearchParams(body),
    );
    const call = { action, time: Date.now() };
    endpoint.calls.push(call);
    const holdsGroup = ({ Instances }) => JSON.stringify(Instances).includes(GroupId);
    if (action === 'DeleteSecurityGroup' && model.activeRequests().some(holdsGroup)) {
      call.refused = 'DependencyViolation';
      const error = `<Code>${call.refused}</Code><Message>resource ${GroupId} has a dependent object</Message>`;
      return response.writeHead(400).end(`<Response><Errors><Error>${error}</Error></Errors></Response>`);
    }
    const answer = await toMoto(request, body);
    response.writeHead(answer.status, { 'content-type': 'text/xml', ...Object.fromEntries(answer.headers) });
    response.end(Buffer.from(await answer.arrayBuffer()));
  }

  const server = await serve(
    (request, body, response) =>
      serviceOf(request) ? endpoint.handle(request, body, response) : otherService(request, body, response),
    port,
  );

  /** Calls EMR as someone outside Terraform would. */
  async function emr(action, input) {
    const headers = {
      authorization: signedFor('elasticmapreduce'),
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': `ElasticMapReduce.${action}`,
    };
    const answer = await fetch(server.url, { method: 'POST', headers, body: JSON.stringify(input) });
    if (!answer.ok) throw new Error(`${action} failed: ${await answer.text()}`);
    return answer.json();
  }

  /** Calls EC2 or IAM behind the front's back, and resolves to the XML. */
  const query = (service, Version) => async (Action, parameters) => {
    const headers = { authorization: signedFor(service), 'content-type': 'application/x-www-form-urlencoded' };
    const body = new URLSearchParams({ Action, Version, ...parameters }).toString();
    return (await toMoto({ method: 'POST', url: '/', headers }, body)).text();
  };
  const [ec2, iam] = [query('ec2', '2016-11-15'), query('iam', '2010-05-08')];

  // The launch check asks for these, which `aws emr create-default-roles` makes in a real account.
  await iam('CreateRole', { RoleName: 'EMR_DefaultRole', AssumeRolePolicyDocument: '{}' });
  await iam('CreateInstanceProfile', { InstanceProfileName: 'EMR_EC2_DefaultRole' });

  /** Calls S3 behind the front's back, as in `s3('PUT', '/bucket')`. All accounts share the names of buckets. */
  function s3(method, url, body) {
    return toMoto({ method, url, headers: { authorization: signedFor('s3') } }, body);
  }

  return Object.assign(endpoint, server, { account, model, serverless, emr, ec2, s3 });
}
