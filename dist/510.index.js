export const id = 510;
export const ids = [510];
export const modules = {

/***/ 510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LaunchQuestions: () => (/* binding */ LaunchQuestions)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7563);
/* harmony import */ var _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6764);
/* harmony import */ var _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3711);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6277);
/* harmony import */ var _provider_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6328);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2185);
/* harmony import */ var _emr_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4945);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9378);








const IAM = { name: 'IAM', iamPrefix: 'iam', Client: _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_5__/* .IAMClient */ .h8v };
const S3 = {
    name: 'S3',
    iamPrefix: 's3',
    // A cluster can read its scripts from a bucket in another region.
    Client: class extends _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_6__/* .S3Client */ .YxF {
        constructor(config) {
            super({ ...config, followRegionRedirects: true });
        }
    },
};
/** The read-only questions about a launch. Each is asked once, however many plans need the answer. */
class LaunchQuestions {
    aws;
    answers = new Map();
    constructor(access, log) {
        this.aws = new _connection_js__WEBPACK_IMPORTED_MODULE_2__/* .Aws */ .g(access, new _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity), log);
    }
    defaultRegion() {
        return this.once(['region'], (aws) => aws.defaultRegion());
    }
    /** Null when the region has no such release. */
    applications(region, label) {
        return this.once(['applications', region, label], async (aws) => {
            const pages = await aws.pages(_emr_js__WEBPACK_IMPORTED_MODULE_3__/* .EMR */ .T, region, (NextToken) => new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_7__/* .DescribeReleaseLabelCommand */ .kUV({ ReleaseLabel: label, NextToken }), (page) => page.NextToken, (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .undefinedIf */ .gd)('InvalidRequestException'));
            if (pages.length === 0)
                return null;
            return orFail(pages.flatMap((page) => page.Applications ?? []).flatMap(({ Name }) => Name ?? []));
        });
    }
    instanceTypes(region, label) {
        return this.once(['instance types', region, label], async (aws) => {
            const pages = await aws.pages(_emr_js__WEBPACK_IMPORTED_MODULE_3__/* .EMR */ .T, region, (Marker) => new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_7__/* .ListSupportedInstanceTypesCommand */ .m_({ ReleaseLabel: label, Marker }), (page) => page.Marker);
            return orFail(pages.flatMap((page) => page.SupportedInstanceTypes ?? []).flatMap(({ Type }) => Type ?? []));
        });
    }
    hasObject(region, bucket, key) {
        return this.once(['object', bucket, key], async (aws) => {
            const answer = await aws.send(S3, region, new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_6__/* .HeadObjectCommand */ .l81({ Bucket: bucket, Key: key }), refusalStatus);
            if (answer !== 403)
                return answer !== 404;
            throw new Error("S3's HeadObject was denied. Allow `s3:GetObject`, and `s3:ListBucket`, without which a missing object is denied too.");
        });
    }
    account(region) {
        return this.once(['account'], (aws) => aws.account(region));
    }
    /** Whether IAM has a role or an instance profile. */
    hasIdentity(region, type, name) {
        return this.once([type, name], async (aws) => {
            const command = type === _provider_types_js__WEBPACK_IMPORTED_MODULE_1__/* .ROLE */ .z7
                ? new _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_5__/* .GetRoleCommand */ .kbp({ RoleName: name })
                : new _aws_sdk_client_iam__WEBPACK_IMPORTED_MODULE_5__/* .GetInstanceProfileCommand */ .Qa4({ InstanceProfileName: name });
            return (await aws.send(IAM, region, command, (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .undefinedIf */ .gd)('NoSuchEntityException', 'NoSuchEntity'))) !== undefined;
        });
    }
    once(question, ask) {
        const key = JSON.stringify(question);
        const answer = this.answers.get(key) ?? this.aws.optional(ask);
        this.answers.set(key, answer);
        return answer;
    }
}
/**
 * An empty list is treated as no answer. Otherwise every application or instance type would be reported as unsupported.
 */
function orFail(list) {
    if (list.length === 0)
        throw new Error('EMR answered with an empty list.');
    return list;
}
/** The answer to a HEAD request has no body, so only its status tells what it means. */
function refusalStatus(error) {
    const { $metadata, failedCall } = error;
    const status = $metadata?.httpStatusCode;
    if (failedCall || (status !== 403 && status !== 404))
        throw error;
    return status;
}


/***/ })

};
