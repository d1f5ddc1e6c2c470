export const id = 755;
export const ids = [755];
export const modules = {

/***/ 6755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wait: () => (/* binding */ wait)
/* harmony export */ });
/* harmony import */ var _teardown_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5562);
/* harmony import */ var _teardown_termination_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2462);


/** Waits until AWS says that the clusters are gone. It changes nothing. */
function wait(options, host) {
    const { clusters } = options;
    return (0,_teardown_session_js__WEBPACK_IMPORTED_MODULE_0__/* .inSession */ .C)('wait', options, host, async (session) => {
        if (clusters.length === 0)
            return 'nothing-to-do';
        await session.journal.run((0,_teardown_termination_js__WEBPACK_IMPORTED_MODULE_1__/* .terminationTask */ .I)(clusters, session));
        return 'done';
    });
}


/***/ })

};
