/** EMR's wire format, and the faults that both the fake EMR and the front of moto can be told to show. */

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

export class EmrEndpoint {
  /** Every call so far: `{action, input, region, accessKey, time, refused}`. */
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
    const action = request.headers['x-amz-target'].split('.')[1];
    const call = { action, input: JSON.parse(body || '{}'), region, accessKey, time: Date.now() };
    this.calls.push(call);

    const index = this.#faults.findIndex((queued) => queued.action === action);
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
      reply(error.status, { __type: error.type, Message: error.message });
    }
  }
}
